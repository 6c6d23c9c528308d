import { waitFor } from '@testing-library/react';
import { privateStore } from '../offline';
import { refreshSession, whenRefreshed } from '../session/refresh-session';
import { selectSession, signedIn } from '../session/session-slice';
import { canReplies, failureReply } from '../testing/can-replies';
import { sampleUser } from '../testing/samples';
import { createStore } from './create-store';
import { keepSession } from './keep-session';

const credentials = { accessToken: 'token', userData: sampleUser('scanner') };
const statusOf = (store) => selectSession(store.getState()).status;

beforeEach(() => (document.cookie = 'foyer_signed_in=1'));

test('when another tab logs out, this one signs out at once and wipes what it stored', async () => {
  const listen = jest.spyOn(BroadcastChannel.prototype, 'addEventListener');
  canReplies({ 'POST /auth/refresh': credentials });
  const store = createStore();
  keepSession(store);
  await whenRefreshed();
  const names = privateStore('names');
  await names.set('list', ['Sample holder']);

  listen.mock.contexts[0].dispatchEvent(new MessageEvent('message', { data: 'loggedOut' }));

  expect(statusOf(store)).toBe('signedOut');
  while ((await indexedDB.databases()).length > 0) await new Promise((next) => setTimeout(next));
  expect(await names.get('list')).toBeUndefined();
});

test('a stored page gives a hanging network two seconds, and then works offline', async () => {
  createStore().dispatch(signedIn(credentials));
  const timeout = jest.spyOn(AbortSignal, 'timeout');
  canReplies({ 'POST /auth/refresh': new Error('Timed out') });
  const store = createStore();
  keepSession(store, { isStoredPage: true });
  await whenRefreshed();
  expect([timeout.mock.calls, statusOf(store)]).toEqual([[[2000]], 'offline']);
});

test.each([
  ['the server refuses the session', () => failureReply(401)],
  [
    'the person no longer works the door',
    () => ({ accessToken: 'new', userData: sampleUser('user', []) }),
  ],
])('when %s, stored names go, and unsent work stays', async (_title, reply) => {
  const stores = ['outbox', 'blog-drafts', 'mf-scanner:lists', 'mf-tickets'].map(privateStore);
  for (const each of stores) await each.set('key', 'Sample');
  const store = createStore();
  store.dispatch(
    signedIn({ accessToken: 'token', userData: sampleUser('scanner', ['door:scan']) }),
  );
  const kept = () => Promise.all(stores.map((each) => each.get('key')));

  canReplies({ 'POST /auth/refresh': new TypeError('Failed to fetch') });
  await refreshSession(store);
  expect(await kept()).not.toContain(undefined);

  canReplies({ 'POST /auth/refresh': reply });
  await refreshSession(store);
  await waitFor(async () =>
    expect(await kept()).toEqual(['Sample', 'Sample', undefined, undefined]),
  );
});

test('a Home Screen app says what it is before its first refresh, and a browser does not', async () => {
  const cookies = [];
  canReplies({ 'POST /auth/refresh': () => cookies.push(document.cookie) && credentials });
  for (const standalone of [false, true]) {
    Object.assign(navigator, { standalone });
    keepSession(createStore());
    await whenRefreshed();
  }
  expect(cookies.map((cookie) => cookie.includes('foyer_in_app=1'))).toEqual([false, true]);
});
