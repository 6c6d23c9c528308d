import { currentLanguage, LANGUAGE_HEADER } from '../rules/language';
import { request, type BareRoute, type RouteReply } from './request';

export interface RouteResponse<R extends BareRoute> extends Response {
  json: () => Promise<RouteReply<R>>;
}

/** Calls a route outside the store, so with cookies and no token. */
export function fetchRoute<R extends BareRoute>(
  route: R,
  signal?: AbortSignal,
): Promise<RouteResponse<R>> {
  const { url, method } = request(route);
  const headers = { [LANGUAGE_HEADER]: currentLanguage().code };
  return fetch(new URL(`/api${url}`, location.href), { method, headers, signal });
}
