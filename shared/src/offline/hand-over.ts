// For writes that their maker can no longer send.
import { setLogOutOwed } from '../session/browser-memory';
import { refreshSession, whenRefreshed, type SessionStore } from '../session/refresh-session';
import { saveWrite, type WaitingWrite } from './outbox';

/** Ends the session as if it had expired, which keeps the outbox for the next person. */
export async function logOutKeepingOutbox(store: SessionStore): Promise<void> {
  await whenRefreshed();
  setLogOutOwed(true);
  await refreshSession(store);
}

/** Makes writes another person's, whose session then sends them in their order. */
export async function takeOver(userId: string, writes: WaitingWrite[]): Promise<void> {
  for (const write of writes) await saveWrite({ ...write, userId, refusal: undefined });
}
