import { createStore } from '../host/create-store';
import { signedIn } from '../session/session-slice';
import { canReplies } from '../testing/can-replies';
import { sampleUser } from '../testing/samples';
import { api } from './api';
import { placeReads } from './placed-reads';

const query = (args) => args;
const { endpoints } = api.injectEndpoints({
  endpoints: (build) => ({
    open: build.query({ query, extraOptions: { anonymous: true }, keepUnusedDataFor: 0 }),
    personal: build.query({ query, keepUnusedDataFor: 0 }),
    write: build.mutation({ query: (url) => ({ url, method: 'POST' }) }),
  }),
});

const ADDRESS = '/posts?page=1&tag=a%20b';
let store;
const read = async (name, args: unknown = ADDRESS) =>
  (await store.dispatch(endpoints[name].initiate(args, { forceRefetch: true }))).data.from;
const place = (until = Infinity) => placeReads({ [`/api${ADDRESS}`]: { from: 'page' } }, until);

beforeEach(() => {
  canReplies({ 'GET /posts': { from: 'server' }, 'POST /posts': {}, 'POST /platform/reports': {} });
  store = createStore();
  place();
});

test.each(['open', 'personal'])(
  'a visitor’s %s read is answered from the page once',
  async (name) => {
    expect([await read(name), await read(name)]).toEqual(['page', 'server']);
  },
);

test('a query matches however it is spelled, and no other does', async () => {
  expect(await read('open', '/posts?page=2&tag=a%20b')).toBe('server');
  expect(await read('open', { url: ADDRESS, headers: { accept: 'text/csv' } })).toBe('server');
  expect(await read('open', { url: ADDRESS, params: new URLSearchParams('q=1') })).toBe('server');
  const params = { tag: 'a b', type: undefined, page: 1 };
  expect(await read('open', { url: 'posts', params })).toBe('page');
});

test('somebody who is signed in gets only an anonymous read from the page', async () => {
  store.dispatch(signedIn({ accessToken: 'token', userData: sampleUser('admin') }));
  expect(await read('personal')).toBe('server');
  place();
  expect(await read('open')).toBe('page');
});

test('a write drops what came with the page', async () => {
  await store.dispatch(endpoints.write.initiate('/posts'));
  expect(await read('open')).toBe('server');
});

test('the shell’s report of a loaded module drops nothing', async () => {
  await store.dispatch(endpoints.write.initiate('/platform/reports'));
  expect(await read('open')).toBe('page');
});

test('what came with the page runs out', async () => {
  place(Date.now() - 1);
  expect(await read('open')).toBe('server');
});
