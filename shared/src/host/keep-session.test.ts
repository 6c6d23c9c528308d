import { privateStore } from '../offline';
import { whenRefreshed } from '../session/refresh-session';
import { selectSession, signedIn } from '../session/session-slice';
import { canReplies } from '../testing/can-replies';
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
