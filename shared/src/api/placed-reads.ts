import { isPlainObject } from '@reduxjs/toolkit';
import type { PlacedReads } from '../rules/internal';
import type { Route } from './request';
import type { RequestArgs } from './send-request';

/** The shell posts here on every page load, before the lower parts of a page have made their reads. */
const REPORTS: Route = 'POST /platform/reports';

const replies = new Map<string, unknown>();
let freshUntil = 0;

/** One spelling for an address, whatever the order and escaping of its query. */
function keyOf(address: string, params: object = {}): string {
  const { pathname, searchParams } = new URL(address, location.href);
  for (const [name, value] of Object.entries(params)) {
    if (value !== undefined) searchParams.append(name, String(value));
  }
  searchParams.sort();
  return `${pathname}?${searchParams}`;
}

/** Takes the replies that came with the page. Each answers one call, made before the time `until`. */
export function placeReads(reads: PlacedReads, until: number): void {
  freshUntil = until;
  for (const [address, reply] of Object.entries(reads)) replies.set(keyOf(address), reply);
}

/** The reply that came with the page for this call, if there is one that still holds. */
export function takePlacedRead(args: string | RequestArgs): { data: unknown } | undefined {
  const { url, params, method = 'GET', ...rest } = typeof args === 'string' ? { url: args } : args;
  const mayChangeThem = method.toUpperCase() !== 'GET' && `${method} ${url}` !== REPORTS;
  if (mayChangeThem || Date.now() > freshUntil) replies.clear();
  // Headers and handlers ask for something other than the plain reply.
  if (replies.size === 0 || Object.keys(rest).length > 0) return undefined;
  if (params !== undefined && !isPlainObject(params)) return undefined;

  const key = keyOf(`/api/${url.replace(/^\//, '')}`, params);
  const data = replies.get(key);
  return replies.delete(key) ? { data } : undefined;
}
