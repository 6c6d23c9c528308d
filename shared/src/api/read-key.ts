import { isPlainObject } from '@reduxjs/toolkit';
import type { Route } from './request';
import type { RequestArgs } from './send-request';

/** The shell posts here on every page load, before the lower parts of a page have made their reads. */
const REPORTS: Route = 'POST /platform/reports';

/** One spelling for an address, whatever the order and escaping of its query. */
export function keyOf(address: string, params: object = {}): string {
  const { pathname, searchParams } = new URL(address, 'http://site');
  for (const [name, value] of Object.entries(params)) {
    if (value !== undefined) searchParams.append(name, String(value));
  }
  searchParams.sort();
  return `${pathname}?${searchParams}`;
}

/** The key of a call that a reply fetched beforehand can answer. */
export function keyOfRead({
  url,
  params,
  method = 'GET',
  ...rest
}: RequestArgs): string | undefined {
  // Headers and handlers ask for something other than the plain reply.
  if (method.toUpperCase() !== 'GET' || Object.keys(rest).length > 0) return undefined;
  if (params !== undefined && !isPlainObject(params)) return undefined;
  return keyOf(`/api/${url.replace(/^\//, '')}`, params);
}

/** Whether a call can outdate the replies that were fetched beforehand. */
export const isWrite = ({ url, method = 'GET' }: RequestArgs): boolean =>
  method.toUpperCase() !== 'GET' && `${method} ${url}` !== REPORTS;
