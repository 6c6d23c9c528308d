import type { Store, ThunkDispatch, UnknownAction } from '@reduxjs/toolkit';
import { api } from '../api/api';
import { readFailure } from '../api/failure';
import { refreshSession } from '../session/refresh-session';
import { selectSession } from '../session/session-slice';
import { onOutboxChange, readOutbox, removeWrite, saveWrite, type WaitingWrite } from './outbox';

const TIMEOUT_MS = 10_000;
const RETRY_MS = 3000;
const WORTH_RETRYING = [401, 408, 429];
const SERVER_GONE = [502, 503, 504];

// eslint-disable-next-line no-restricted-properties -- Any module may have queued the write.
const { endpoints } = api.injectEndpoints({
  endpoints: (build) => ({
    sendWrite: build.mutation<unknown, WaitingWrite>({
      query: ({ url, body, key }) => ({
        url,
        body,
        method: 'POST',
        headers: { 'idempotency-key': key },
        timeout: TIMEOUT_MS,
      }),
      extraOptions: { repeatable: true },
    }),
  }),
});

/** False when no answer came, since then the rest would get none either. */
async function send(store: Store, write: WaitingWrite): Promise<boolean> {
  const dispatch: ThunkDispatch<never, unknown, UnknownAction> = store.dispatch;
  const { error } = await dispatch(endpoints.sendWrite.initiate(write, { track: false }));
  if (!error || readFailure(error, '').code === 'already_done') {
    await removeWrite(write);
    return true;
  }

  const { status = 0, message } = readFailure(error, '');
  if (status < 400 || SERVER_GONE.includes(status)) return false;
  // Without a message it is not the API speaking, but a proxy or a wifi log-in page.
  if (message && status < 500 && !WORTH_RETRYING.includes(status))
    await saveWrite({ ...write, refusal: message });
  // The person's role has changed, and the page has yet to hear of it.
  if (message && status === 403) await refreshSession(store);
  return true;
}

/** Offers each of the signed-in person's writes to the server once, in order. */
export async function sendOutbox(store: Store): Promise<void> {
  for (const write of await readOutbox()) {
    const { status, userData } = selectSession(store.getState());
    if (status !== 'signedIn' || !navigator.onLine) return;
    if (write.userId === userData?.id && !write.refusal && !(await send(store, write))) return;
  }
}

/** Keeps sending until it is told to stop. */
export function keepSendingOutbox(store: Store): () => void {
  let isSending = false;
  function start(): void {
    if (isSending) return;
    isSending = true;
    // Storage that fails now is read again in a moment.
    void sendOutbox(store)
      .catch(() => {})
      .finally(() => (isSending = false));
  }

  const timer = setInterval(start, RETRY_MS);
  const stopListening = onOutboxChange(start);
  addEventListener('online', start);
  start();
  return () => {
    clearInterval(timer);
    stopListening();
    removeEventListener('online', start);
  };
}
