import { fetchRoute, type RouteResponse } from '../api/fetch-route';
import { isLogOutOwed, setLogOutOwed } from './browser-memory';

const TIMEOUT_MS = 8000;

/** Calls a route that works from the refresh cookie. Undefined when no answer came. */
export function authCall<R extends 'POST /auth/refresh' | 'POST /auth/logOut'>(
  route: R,
  timeoutMs = TIMEOUT_MS,
): Promise<RouteResponse<R> | undefined> {
  const signal = AbortSignal.timeout(timeoutMs);
  const send = () => fetchRoute(route, signal);
  // Tabs take turns, so that replies set the cookie in order. Plain HTTP has no locks.
  const sent = navigator.locks
    ? navigator.locks.request('foyer:session', { signal }, send)
    : send();
  return sent.catch(() => undefined);
}

/** Tells the server of a log-out that it has not heard of, if it can be reached. */
export async function settleLogOut(): Promise<void> {
  if (isLogOutOwed() && (await authCall('POST /auth/logOut'))?.ok) setLogOutOwed(false);
}
