// Times as the club's clocks show them: `2027-03-02T18:00`. They are counted as if in UTC, where
// every day has 24 hours, so that a week after 18:00 is 18:00 whatever the clocks do in between.
import { fromWallTime } from '@foyer-club/shared/internal/rules';
import { toWallTime } from '@foyer-club/shared/rules';

export const DAY_MS = 86_400_000;
export const DEFAULT_LENGTH_MS = 3 * 3_600_000;

/** NaN for a field that is empty or half filled. */
export const countOf = (wallTime: string): number => Date.parse(`${wallTime}Z`);

/** Empty unless both are known. */
export function shift(wallTime: string, ms: number): string {
  const count = countOf(wallTime) + ms;
  return Number.isNaN(count) ? '' : new Date(count).toISOString().slice(0, 16);
}

export const onClocks = (instant: string | undefined, timeZone: string): string =>
  instant ? toWallTime(instant, timeZone) : '';

/** An end as a form shows it: empty if it is the one that an empty field means. */
export function ownEnd(
  { date, endDate }: { date: string; endDate: string },
  timeZone: string,
): string {
  const isOwn = Date.parse(endDate) - Date.parse(date) !== DEFAULT_LENGTH_MS;
  return isOwn ? onClocks(endDate, timeZone) : '';
}

/** Whether the clocks jump over it. A year that is still being typed, such as 0020, has none to ask. */
export const isSkipped = (wallTime: string, timeZone: string): boolean =>
  countOf(wallTime) > 0 && !fromWallTime(wallTime, timeZone);
