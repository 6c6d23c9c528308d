import type { BaseQueryApi, BaseQueryFn, FetchBaseQueryError } from '@reduxjs/toolkit/query/react';
import { refreshSession, whenRefreshed, type SessionStore } from '../session/refresh-session';
import { selectSession, type SessionState } from '../session/session-slice';
import { readFailure } from './failure';
import { takePlacedRead } from './placed-reads';
import { startRead, unlessStarted } from './reads-ahead';
import { retryWhileBusy } from './retry-while-busy';
import { sendRequest, type Outcome, type RequestArgs } from './send-request';

/** An endpoint's `extraOptions`. */
export interface EndpointOptions {
  /** The reply is the same for everybody, so the call carries no token and waits for no session. */
  anonymous?: boolean;
  /** The call does no harm when it is repeated, so it gets no `Idempotency-Key`. */
  repeatable?: boolean;
}

/** The thunks' extra argument in a store that has no network: a drawing's. */
export interface Answerer {
  answer: (request: RequestArgs) => Outcome;
}

type BaseQuery = BaseQueryFn<string | RequestArgs, unknown, FetchBaseQueryError, EndpointOptions>;

function withToken(request: RequestArgs, { accessToken }: SessionState): RequestArgs {
  const headers = new Headers(request.headers as HeadersInit | undefined);
  // eslint-disable-next-line texts/literal -- a header
  if (accessToken) headers.set('authorization', `Bearer ${accessToken}`);
  return { ...request, headers };
}

/** Adds the bearer token to a call, and repeats the call once if the token had run out. */
async function send(args: RequestArgs, api: BaseQueryApi, anonymous?: boolean): Promise<Outcome> {
  const placed = takePlacedRead(args);
  if (anonymous) return placed ?? sendRequest(args, api);

  await whenRefreshed();
  const before = selectSession(api.getState());
  // It was answered for a visitor, and somebody who is signed in may be told more.
  if (placed && !before.userData) return placed;

  const result = await sendRequest(withToken(args, before), api);
  // The person may have lost a right, and guards, menus and stored lists have yet to hear of it.
  if (readFailure(result.error, '').code === 'not_allowed') void refreshSession(api);
  if (result.error?.status !== 401 || !before.userData) return result;

  if (selectSession(api.getState()).accessToken === before.accessToken) await refreshSession(api);
  const after = selectSession(api.getState());
  // Somebody else may have signed in meanwhile, and must not make this person's call.
  const renewed =
    after.accessToken !== before.accessToken && after.userData?.id === before.userData.id;
  return renewed ? sendRequest(withToken(args, after), api) : result;
}

/** Starts a `GET` of one of the API's addresses, as whoever is signed in, for a page that may follow. */
export function readAhead(store: SessionStore, address: string): void {
  const { href: url } = new URL(address, location.href);
  if (!url.startsWith(`${location.origin}/api/`)) return;
  const api = { ...store, signal: new AbortController().signal, type: 'query' } as BaseQueryApi;
  startRead(url, selectSession(store.getState()).userData?.id, () => send({ url }, api));
}

// A visitor who only reads never needs it.
const loadSendOnce = () => import('./send-once').catch(() => undefined);

export const baseQuery: BaseQuery = async (args, api, options?: EndpointOptions) => {
  const request = typeof args === 'string' ? { url: args } : args;
  const { answer } = (api.extra ?? {}) as Partial<Answerer>;
  if (answer) return answer(request);

  const currentUserId = (): string | undefined => selectSession(api.getState()).userData?.id;
  const userId = currentUserId();
  // Somebody who signs in during a wait must not make the last person's call.
  const isWanted = (): boolean => !api.signal.aborted && (!userId || userId === currentUserId());
  const sendAsIs = (call: RequestArgs): Promise<Outcome> =>
    retryWhileBusy(
      () => unlessStarted(call, userId, () => send(call, api, options?.anonymous)),
      isWanted,
    );
  if (api.type === 'query' || options?.repeatable) {
    if (userId) void loadSendOnce();
    return sendAsIs(request);
  }
  const once = await loadSendOnce();
  if (!once) return { error: { status: 'FETCH_ERROR', error: 'unreachable' } };
  return once.sendOnce(request, sendAsIs, userId);
};
