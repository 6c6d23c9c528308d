import { setTimeout as sleep } from 'node:timers/promises';
import {
  currentLanguage,
  LANGUAGE_HEADER,
  withListParams,
  type PlacedReads,
} from '@foyer-club/shared/internal/rules';
import type { FastifyRequest } from 'fastify';
import { SECOND } from '../../core/durations';
import type { RouteMatch } from './match-route';

const MOST_READS = 6;
/** For all replies together. More would hold up the scripts, which share the connection. */
const MOST_BYTES = 64 * 1024;
const PATIENCE = SECOND;

/** The addresses of a route's reads, as far as they are this site's API. */
export function addressesOf({ route, params }: RouteMatch, query: URLSearchParams): string[] {
  // A path's segment may hold characters that would mean something in a query.
  const fill = (whole: string, name: string): string =>
    params[name]?.replace(/[&=+]/g, encodeURIComponent) ?? whole;
  const addresses = (route.reads ?? []).flatMap((read) => {
    const url = URL.parse(withListParams(read, query).replace(/:(\w+)/g, fill), 'http://site');
    return url?.host === 'site' && url.pathname.startsWith('/api/')
      ? [url.pathname + url.search]
      : [];
  });
  return [...new Set(addresses)].slice(0, MOST_READS);
}

/** Carries neither cookie nor token. The visitor's address keeps the log and rate limits true. */
async function askAsVisitor(
  { server, ip }: FastifyRequest,
  url: string,
): Promise<string | undefined> {
  const { statusCode, headers, body } = await server.inject({
    url,
    remoteAddress: ip,
    headers: { [LANGUAGE_HEADER]: currentLanguage().code },
  });
  const isJson = String(headers['content-type']).startsWith('application/json');
  return statusCode === 200 && isJson ? body : undefined;
}

/**
 * What the API tells a signed-out visitor who makes a public route's reads. One that fails, is late
 * or does not fit is left out, and the page then makes it itself.
 */
export async function answerReads(
  request: FastifyRequest,
  addresses: string[],
  mostBytes = MOST_BYTES,
): Promise<PlacedReads> {
  if (addresses.length === 0) return {};

  const waiting = new AbortController();
  const tooLate = sleep(PATIENCE, undefined, { signal: waiting.signal });
  const bodies = await Promise.all(
    addresses.map((url) =>
      Promise.race([askAsVisitor(request, url), tooLate]).catch(() => undefined),
    ),
  );
  waiting.abort();

  const reads: PlacedReads = {};
  let room = mostBytes;
  for (const [index, url] of addresses.entries()) {
    const body = bodies[index];
    if (!body || Buffer.byteLength(body) > room) continue;
    room -= Buffer.byteLength(body);
    reads[url] = JSON.parse(body);
  }
  return reads;
}
