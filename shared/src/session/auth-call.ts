import { isLogOutOwed, setLogOutOwed } from './browser-memory';

const TIMEOUT_MS = 8000;

/** Calls a route that works from the refresh cookie. Undefined when no answer came. */
export function authCall(name: 'refresh' | 'logOut'): Promise<Response | undefined> {
  return fetch(new URL(`/api/auth/${name}`, location.href), {
    method: 'POST',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
}

/** Tells the server of a log-out that it has not heard of, if it can be reached. */
export async function settleLogOut(): Promise<void> {
  if (isLogOutOwed() && (await authCall('logOut'))?.ok) setLogOutOwed(false);
}
