import { toast } from '../platform/toast';
import { signedIn } from '../session/session-slice';
import { createStore } from '../host';
import { sampleUser } from '../../test/samples';
import { baseQuery } from './base-query';

const refusal = (code) =>
  Response.json({ code, message: 'Not now.' }, { status: 503, headers: { 'retry-after': '4' } });

/** Makes a write, to which the server gives `reply(nth)`. */
function start(reply) {
  const store = createStore();
  store.dispatch(signedIn({ accessToken: 'token', userData: sampleUser('user') }));
  const keys = [];
  globalThis.fetch = async ({ headers }) => reply(keys.push(headers.get('idempotency-key')));
  const api = { ...store, type: 'mutation', signal: new AbortController().signal };
  return { store, keys, outcome: baseQuery({ url: '/sample', method: 'POST', body: {} }, api) };
}

beforeEach(() => {
  jest.useFakeTimers();
  jest.spyOn(Math, 'random').mockReturnValue(0.5);
  jest.spyOn(toast, 'info').mockImplementation(() => {});
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test('a call is repeated under its one key, somewhat after Retry-After, and the page says so', async () => {
  const { keys, outcome } = start((nth) => (nth < 3 ? refusal('server_busy') : Response.json(7)));
  await jest.advanceTimersByTimeAsync(5900);
  expect(keys).toEqual([expect.any(String)]);
  expect(toast.info).toHaveBeenCalledWith(expect.stringContaining('tries again by itself'));
  await jest.advanceTimersByTimeAsync(6200);
  expect((await outcome).data).toBe(7);
  expect(keys).toEqual([keys[0], keys[0], keys[0]]);
});

test('after two minutes the refusal is shown', async () => {
  const { keys, outcome } = start(() => refusal('server_busy'));
  await jest.advanceTimersByTimeAsync(130_000);
  expect((await outcome).error.data.code).toBe('server_busy');
  expect(keys).toHaveLength(22);
});

test('a call that may have been carried out is not repeated', async () => {
  const { keys } = start(() => refusal('outcome_unknown'));
  await jest.advanceTimersByTimeAsync(20_000);
  expect(keys).toHaveLength(1);
});

test('it is not repeated for somebody else who signs in meanwhile', async () => {
  const { store, keys } = start(() => refusal('server_busy'));
  await jest.advanceTimersByTimeAsync(1000);
  store.dispatch(signedIn({ accessToken: 'other', userData: { ...sampleUser('user'), id: 'b' } }));
  await jest.advanceTimersByTimeAsync(20_000);
  expect(keys).toHaveLength(1);
});
