import { brotliDecompressSync } from 'node:zlib';
import { BROWSER_LIST } from '../event-list/list-request';
import { readBytes } from '../support/read-bytes';
import type { Request } from '../support/wrk';

/** A browser that follows a shared link to an event. */
export const pageRequest = (eventId: string): Request => ({
  path: `/events/${eventId}?utm_source=chat`,
  headers: { ...BROWSER_LIST.headers, accept: 'text/html,application/xhtml+xml,*/*;q=0.8' },
});

export async function readSeats(origin: string, eventId: string): Promise<number> {
  const page = String(brotliDecompressSync(await readBytes(origin, pageRequest(eventId))));
  return Number(/"availableTickets":(\d+)/.exec(page)?.[1]);
}
