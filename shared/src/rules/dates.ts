/** An instant as the club's clocks show it: `March 2, 2027, 1:00 AM`. */
export function formatDateTime(instant: string | number, timeZone: string): string {
  return `${formatDate(instant, timeZone)}, ${formatTime(instant, timeZone)}`;
}

/** An instant's day in the club's zone: `March 2, 2027`, or `Mar 2, 2027` when short. */
export function formatDate(
  instant: string | number,
  timeZone: string,
  length: 'long' | 'short' = 'long',
): string {
  const dateStyle = length === 'long' ? 'long' : 'medium';
  return new Date(instant).toLocaleDateString('en-US', { dateStyle, timeZone });
}

/** An instant's time of day in the club's zone: `1:00 AM`. */
export function formatTime(instant: string | number, timeZone: string): string {
  // Engines disagree on which kind of space comes before AM.
  return new Date(instant)
    .toLocaleTimeString('en-US', { timeStyle: 'short', timeZone })
    .replace(/\s/g, ' ');
}

/** An instant as a `datetime-local` input's value in the club's zone: `2027-03-02T01:00`. */
export function toWallTime(instant: string | number, timeZone: string): string {
  // Swedish writes dates in ISO order.
  return new Date(instant)
    .toLocaleString('sv-SE', { dateStyle: 'short', timeStyle: 'short', timeZone })
    .replace(' ', 'T');
}
