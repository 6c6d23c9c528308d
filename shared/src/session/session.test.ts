import { api } from '../api/api';
import { createStore } from '../host/create-store';
import { logOut } from '../host/log-out';
import { canReplies, failureReply } from '../testing/can-replies';
import { sampleUser } from '../testing/samples';
import { refreshSession } from './refresh-session';
import { selectSession, signedIn } from './session-slice';

const { endpoints } = api.injectEndpoints({
  endpoints: (build) => ({
    guarded: build.query({ query: (name) => `/guarded/${name}`, keepUnusedDataFor: 0 }),
    open: build.query({
      query: () => '/open',
      extraOptions: { anonymous: true },
      keepUnusedDataFor: 0,
    }),
  }),
});

const userData = sampleUser('user');
const offline = new TypeError('Failed to fetch');
const needsNewToken = ({ headers }) =>
  headers.get('authorization') === 'Bearer new' ? { secret: 1 } : failureReply(401);

function signedInStore() {
  const store = createStore();
  store.dispatch(signedIn({ accessToken: 'old', userData }));
  return store;
}
const statusOf = (store) => selectSession(store.getState()).status;
const linesOf = (calls) => calls.map(({ line }) => line);

beforeEach(() => {
  localStorage.clear();
  document.cookie = 'foyer_signed_in=1';
  document.cookie = 'foyer_log_out_owed=; max-age=0';
});

test('a visitor costs no refresh call', async () => {
  document.cookie = 'foyer_signed_in=; max-age=0';
  const calls = canReplies({});
  const store = createStore();
  await refreshSession(store);
  expect([statusOf(store), calls]).toEqual(['signedOut', []]);
});

test('calls whose token ran out share one refresh and then succeed', async () => {
  const calls = canReplies({
    'GET /guarded/a': needsNewToken,
    'GET /guarded/b': needsNewToken,
    'POST /auth/refresh': { accessToken: 'new', userData },
  });
  const store = signedInStore();

  const results = await Promise.all(
    ['a', 'b'].map((name) => store.dispatch(endpoints.guarded.initiate(name))),
  );

  expect(results.map(({ data }) => data)).toEqual([{ secret: 1 }, { secret: 1 }]);
  expect(linesOf(calls).filter((line) => line.includes('refresh'))).toHaveLength(1);
});

test('a call is not repeated in the name of somebody who signed in meanwhile', async () => {
  const calls = canReplies({
    'GET /guarded/a': needsNewToken,
    'POST /auth/refresh': { accessToken: 'new', userData: sampleUser('admin') },
  });
  await signedInStore().dispatch(endpoints.guarded.initiate('a'));
  expect(linesOf(calls)).toEqual(['GET /guarded/a', 'POST /auth/refresh']);
});

test('a public read neither waits for the session nor carries a token', async () => {
  let answerRefresh;
  const answered = new Promise((resolve) => (answerRefresh = resolve));
  canReplies({
    'POST /auth/refresh': () => answered,
    'GET /open': ({ headers }) => ({ token: headers.get('authorization') }),
  });
  const store = signedInStore();
  const refreshing = refreshSession(store);

  expect((await store.dispatch(endpoints.open.initiate(undefined))).data).toEqual({ token: null });
  answerRefresh(failureReply(401));
  await refreshing;
});

test('the remembered person is trusted without a network, and never after a refusal', async () => {
  signedInStore();
  expect(JSON.stringify(localStorage)).not.toMatch(/old|@/);
  const reload = async (reply) => {
    canReplies({ 'POST /auth/refresh': reply });
    const store = createStore();
    await refreshSession(store);
    return statusOf(store);
  };

  expect(await reload(offline)).toBe('offline');
  expect(await reload(failureReply(401))).toBe('signedOut');
  expect(await reload(offline)).toBe('signedOut');
});

test('a log-out made offline empties the cache, and is completed in place of the next refresh', async () => {
  canReplies({ 'GET /guarded/a': { secret: 1 }, 'POST /auth/logOut': offline });
  const store = signedInStore();
  await store.dispatch(endpoints.guarded.initiate('a'));
  await logOut(store);
  expect(JSON.stringify(store.getState())).not.toContain('secret');

  const calls = canReplies({ 'POST /auth/logOut': { success: true } });
  const reloaded = createStore();
  await refreshSession(reloaded);
  expect([statusOf(reloaded), linesOf(calls)]).toEqual(['signedOut', ['POST /auth/logOut']]);
});
