import { createStore } from '../host/create-store';
import { signedIn, signedOut } from '../session/session-slice';
import { canReplies, failureReply } from '../testing/can-replies';
import { sampleUser } from '../testing/samples';
import { api } from './api';
import { readAhead } from './base-query';

const { endpoints } = api.injectEndpoints({
  endpoints: (build) => ({
    read: build.query({ query: () => '/posts?page=1', keepUnusedDataFor: 0 }),
    write: build.mutation({ query: () => ({ url: '/posts', method: 'POST' }) }),
  }),
});

let store, replies, calls;
let now = Date.now();
const read = async () =>
  (await store.dispatch(endpoints.read.initiate(undefined, { forceRefetch: true }))).data.state;
const signIn = () =>
  store.dispatch(signedIn({ accessToken: 'own', userData: sampleUser('admin') }));
const settle = () => new Promise((resolve) => setTimeout(resolve));

/** Reads ahead, after which the server's answer changes. */
async function hover() {
  readAhead(store, '/api/posts?page=1');
  await settle();
  replies['GET /posts'] = { state: 'new' };
}

beforeEach(() => {
  now += 60_000;
  jest.spyOn(Date, 'now').mockImplementation(() => now);
  replies = { 'GET /posts': { state: 'ahead' }, 'POST /posts': {} };
  calls = canReplies(replies);
  store = createStore();
});

test('a read is made ahead once, as the signed-in person, and answers one call', async () => {
  signIn();
  await hover();
  await hover();
  expect(calls.map(({ headers }) => headers.get('authorization'))).toEqual(['Bearer own']);
  expect([await read(), await read()]).toEqual(['ahead', 'new']);
});

test.each([
  ['a write', () => store.dispatch(endpoints.write.initiate())],
  ['a log-in', signIn],
  ['five seconds', () => (now += 5001)],
])('it is dropped after %s', async (_title, happen) => {
  await hover();
  await happen();
  expect(await read()).toBe('new');
});

test('it is dropped after a log-out', async () => {
  signIn();
  await hover();
  store.dispatch(signedOut());
  expect(await read()).toBe('new');
});

test('it is dropped if it was made while a write was on its way', async () => {
  replies['POST /posts'] = () => hover().then(() => ({}));
  await store.dispatch(endpoints.write.initiate());
  expect(await read()).toBe('new');
});

test('one that failed is made again', async () => {
  replies['GET /posts'] = failureReply(500);
  await hover();
  expect(await read()).toBe('new');
});

test('only the API is asked, and for eight unused replies at most', async () => {
  readAhead(store, '/uploads/posts');
  for (let page = 1; page <= 20; page++) readAhead(store, `/api/posts?page=${page}`);
  await settle();
  expect(calls).toHaveLength(8);
});
