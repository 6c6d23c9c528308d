import type { PlacedReads } from '../rules/internal';
import { isWrite, keyOf, keyOfRead } from './read-key';
import type { RequestArgs } from './send-request';

const replies = new Map<string, unknown>();
let freshUntil = 0;

/** Takes the replies that came with the page. Each answers one call, made before the time `until`. */
export function placeReads(reads: PlacedReads, until: number): void {
  freshUntil = until;
  for (const [address, reply] of Object.entries(reads)) replies.set(keyOf(address), reply);
}

/** The reply that came with the page for this call, if there is one that still holds. */
export function takePlacedRead(args: RequestArgs): { data: unknown } | undefined {
  if (isWrite(args) || Date.now() > freshUntil) replies.clear();
  const key = (replies.size > 0 && keyOfRead(args)) || '';
  const data = replies.get(key);
  return replies.delete(key) ? { data } : undefined;
}
