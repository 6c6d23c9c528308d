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

const DAY_MS = 86_400_000;

/**
 * When the club's clocks first show a `datetime-local` input's value, or when a `date` input's day
 * begins. Undefined for any other text, and for a time that the clocks jump over.
 */
export function fromWallTime(typed: string, timeZone: string): string | undefined {
  const [, day, time] = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d))?$/.exec(typed) ?? [];
  const wallTime = `${day}T${time ?? '00:00'}`;
  const asUtc = Date.parse(`${wallTime}Z`);
  if (!day || Number.isNaN(asUtc)) return undefined;
  // By the day before's offset, or else the day after's.
  const instants = [asUtc - DAY_MS, asUtc + DAY_MS].map(
    (nearby) => asUtc - (Date.parse(`${toWallTime(nearby, timeZone)}Z`) - nearby),
  );
  const instant = instants.find((one) => {
    const shown = toWallTime(one, timeZone);
    // Some clocks jump over midnight itself.
    return time ? shown === wallTime : shown.startsWith(day);
  });
  return instant === undefined ? undefined : new Date(instant).toISOString();
}
