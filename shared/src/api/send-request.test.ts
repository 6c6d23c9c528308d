import { CannedUpload } from '../testing/canned-upload';
import { sendRequest } from './send-request';

const SECOND = 1000;

/** Gives a function that lets time pass, and then says how the call ended, if it has. */
function start(request) {
  let outcome;
  const api = { signal: new AbortController().signal };
  void sendRequest({ url: '/sample', method: 'POST', ...request }, api).then((o) => (outcome = o));
  return async (seconds) => {
    await jest.advanceTimersByTimeAsync(seconds * SECOND);
    return outcome;
  };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('a call that gets no answer ends after 30 seconds', async () => {
  globalThis.fetch = ({ signal }) =>
    new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  const after = start({ body: {} });
  expect(await after(29)).toBeUndefined();
  expect((await after(1)).error.status).toBe('TIMEOUT_ERROR');
});

test('an upload takes as long as it keeps moving, and the server gets time for its size', async () => {
  const uploads = [];
  globalThis.XMLHttpRequest = class extends CannedUpload {
    send() {
      uploads.push(this);
    }
  };
  const body = new FormData();
  body.set('file', new File([new Uint8Array(3_000_000)], 'members.csv'));
  const after = start({ body });

  for (let loaded = 1; loaded <= 20; loaded++) {
    expect(await after(60)).toBeUndefined();
    uploads[0].upload.onprogress({ loaded, total: 20 });
  }
  expect(await after(89)).toBeUndefined();
  expect(await after(1)).toHaveProperty('error');
});
