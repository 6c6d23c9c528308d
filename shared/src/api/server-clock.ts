/** What to add to this device's clock to get the server's. */
let offsetMs = 0;

/** The time by the server's clock, which decides what is open or over. */
export const serverNow = (): number => Date.now() + offsetMs;

/**
 * Learns from a reply's `Date`, which was read during the call and cut to the second.
 * The offset moves only as far as that proves it wrong, so a right clock is left alone.
 */
export function noteServerTime(reply: Response, sentAt: number): void {
  const stamped = Date.parse(reply.headers.get('date') ?? '');
  if (stamped)
    offsetMs = Math.min(Math.max(offsetMs, stamped - Date.now()), stamped + 1000 - sentAt);
}
