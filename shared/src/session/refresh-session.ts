import type { UnknownAction } from '@reduxjs/toolkit';
import { wipePrivateData } from '../host/wipe-private-data';
import { authCall, settleLogOut } from './auth-call';
import { isLogOutOwed, mayHaveSession, recallUser } from './browser-memory';
import {
  resumedOffline,
  selectSession,
  signedIn,
  signedOut,
  type Credentials,
} from './session-slice';

export interface SessionStore {
  getState: () => unknown;
  dispatch: (action: UnknownAction) => unknown;
}

let running: Promise<void> | undefined;

async function askServer(timeoutMs?: number): Promise<Credentials | 'refused' | 'unreachable'> {
  if (isLogOutOwed()) {
    await settleLogOut();
    return 'refused';
  }
  if (!mayHaveSession()) return 'refused';

  const response = await authCall('POST /auth/refresh', timeoutMs);
  if (response?.status === 401) return 'refused';
  if (!response?.ok) return 'unreachable';
  // A wifi log-in page answers 200 too, but not with JSON.
  return response.json().catch(() => 'unreachable');
}

/** The door's lists of names go with the right to work there. */
const leftTheDoor = (answer: Credentials | string): boolean =>
  typeof answer !== 'string' &&
  recallUser()?.rules.includes('door:scan') === true &&
  !answer.userData.rules.includes('door:scan');

async function refresh({ getState, dispatch }: SessionStore, timeoutMs?: number): Promise<void> {
  const before = selectSession(getState());
  const answer = await askServer(timeoutMs);
  if (leftTheDoor(answer)) await wipePrivateData({ keepUnsent: true });
  // A log-in or log-out that happened meanwhile is newer than this answer.
  if (selectSession(getState()) !== before) return;

  if (answer === 'refused') {
    dispatch(signedOut());
    // With no network, it was the cookie that said so, and not the server.
    if (navigator.onLine) void wipePrivateData({ keepUnsent: true });
  } else if (answer !== 'unreachable') dispatch(signedIn(answer));
  else if (before.status === 'restoring') {
    const remembered = recallUser();
    dispatch(remembered ? resumedOffline(remembered) : signedOut());
  }
}

/** Trades the refresh cookie for an access token. Callers at the same time share one request. */
export function refreshSession(store: SessionStore, timeoutMs?: number): Promise<void> {
  running ??= refresh(store, timeoutMs).finally(() => (running = undefined));
  return running;
}

/** Resolves once no refresh is under way. */
export async function whenRefreshed(): Promise<void> {
  await running;
}
