import { isWrite, keyOf, keyOfRead } from './read-key';
import type { Outcome, RequestArgs } from './send-request';

const FRESH_FOR_MS = 5000;
/** Unused replies at any time, which also bounds what a wandering pointer asks of the server. */
const MOST_WAITING = 8;

interface ReadAhead {
  userId: string | undefined;
  until: number;
  outcome: Promise<Outcome>;
}

const waiting = new Map<string, ReadAhead>();

function dropOutdated(userId: string | undefined): void {
  for (const [key, read] of waiting) {
    if (read.userId !== userId || Date.now() > read.until) waiting.delete(key);
  }
}

/** Starts a read that this person's next page will probably make. */
export function startRead(
  address: string,
  userId: string | undefined,
  send: () => Promise<Outcome>,
): void {
  dropOutdated(userId);
  const key = keyOf(address);
  if (waiting.has(key) || waiting.size >= MOST_WAITING) return;
  waiting.set(key, { userId, until: Date.now() + FRESH_FOR_MS, outcome: send() });
}

/** Makes a call, unless it was started ahead, still holds, and succeeds. That serves once. */
export async function unlessStarted(
  args: RequestArgs,
  userId: string | undefined,
  send: () => Promise<Outcome>,
): Promise<Outcome> {
  if (isWrite(args)) {
    waiting.clear();
    // What was read while the write was on its way may be from before it.
    return send().finally(() => waiting.clear());
  }
  dropOutdated(userId);
  const key = (waiting.size > 0 && keyOfRead(args)) || '';
  const read = waiting.get(key);
  waiting.delete(key);
  const outcome = read && (await read.outcome);
  return outcome && !outcome.error ? outcome : send();
}
