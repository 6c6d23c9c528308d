import { currentLanguage } from './language';
import { t } from './translate';

// Making a format takes far longer than using it, and an export has thousands of dates.
const formats = new Map<string, Intl.DateTimeFormat>();

function format(instant: string | number, options: Intl.DateTimeFormatOptions): string {
  const { locale } = currentLanguage();
  const key = locale + Object.entries(options).join();
  const known = formats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formats.set(key, known);
  const date = new Date(instant);
  if (Number.isNaN(date.getTime())) return String(date);
  // Engines disagree on which kind of space comes before AM.
  return known.format(date).replace(/\s/g, ' ');
}

/** An instant as the club's clocks show it: `March 2, 2027, 1:00 AM`. */
export function formatDateTime(instant: string | number, timeZone: string): string {
  return t('{date}, {time}', {
    date: formatDate(instant, timeZone),
    time: formatTime(instant, timeZone),
  });
}

interface EventTimes {
  date: string | number;
  endDate: string | number;
}

// An evening that runs past midnight is still one day.
const LONGEST_EVENING = 6 * 60 * 60 * 1000;

/**
 * When an event starts and, if it lasts several days, when it ends:
 * `March 6, 2027, 9:00 AM – March 8, 2027, 5:00 PM`. The short form has only the days.
 */
export function formatEventTime(
  { date, endDate }: EventTimes,
  timeZone: string,
  length: 'long' | 'short' = 'long',
): string {
  const day = (at: number): string => formatDate(at, timeZone, 'short');
  const show = (at: number): string => (length === 'long' ? formatDateTime(at, timeZone) : day(at));
  const [start, end] = [new Date(date).getTime(), new Date(endDate).getTime()];
  const lastsDays = end - start > LONGEST_EVENING && day(start) !== day(end - 1);
  return lastsDays ? `${show(start)} – ${show(end)}` : show(start);
}

/** An instant's day in the club's zone: `March 2, 2027`, or `Mar 2, 2027` when short. */
export function formatDate(
  instant: string | number,
  timeZone: string,
  length: 'long' | 'short' = 'long',
): string {
  // Arabic's medium style has only numbers, in an order that readers disagree on.
  return format(instant, { year: 'numeric', month: length, day: 'numeric', timeZone });
}

/** An instant's time of day in the club's zone: `1:00 AM`. */
export function formatTime(instant: string | number, timeZone: string): string {
  return format(instant, { timeStyle: 'short', timeZone });
}

/** An instant as a `datetime-local` input's value in the club's zone: `2027-03-02T01:00`. */
export function toWallTime(instant: string | number, timeZone: string): string {
  // Swedish writes dates in ISO order.
  return new Date(instant)
    .toLocaleString('sv-SE', { dateStyle: 'short', timeStyle: 'short', timeZone })
    .replace(' ', 'T');
}

/** The instant that a `date` or `datetime-local` input's value stands for in the club's zone. */
export function fromWallTime(wallTime: string, timeZone: string): string | undefined {
  const asUtc = (wall: string): number => Date.parse(wall.includes('T') ? `${wall}Z` : wall);
  const wanted = asUtc(wallTime);
  if (!/^\d{4}-\d\d-\d\d/.test(wallTime) || Number.isNaN(wanted)) return undefined;
  const offsetAt = (at: number): number => asUtc(toWallTime(at, timeZone)) - (at - (at % 60_000));
  // Twice, since the clocks may change between the first guess and the instant.
  const instant = wanted - offsetAt(wanted - offsetAt(wanted));
  return Number.isNaN(instant) ? undefined : new Date(instant).toISOString();
}
