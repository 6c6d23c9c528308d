import { toAsciiDigits } from '@foyer-club/shared/internal/rules';
import { Temporal } from 'temporal-polyfill';
import { refuse } from '../refusals';

// Years outside 1900 to 2999 are slips of the finger.
const DATE_TIME = /^((?:19|2\d)\d\d-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-][\d:]+)?$/i;

function parse(typed: string): Temporal.Instant | Temporal.PlainDateTime | undefined {
  const [text, , offset] = DATE_TIME.exec(toAsciiDigits(typed)) ?? [];
  if (!text) return undefined;
  try {
    return offset ? Temporal.Instant.from(text) : Temporal.PlainDateTime.from(text);
  } catch {
    return undefined;
  }
}

/**
 * The instant that a form's `field` names. A time with no offset is one on the club's clocks: if
 * they show it twice it is the earlier, and if they skip it, it is refused.
 */
export function readInstant(field: string, typed: string, timeZone: string): number {
  const time = parse(typed);
  if (!time) throw refuse('date_invalid').at(field);
  if (time instanceof Temporal.Instant) return time.epochMilliseconds;

  const zoned = time.toZonedDateTime(timeZone, { disambiguation: 'earlier' });
  if (zoned.toPlainDateTime().equals(time)) return zoned.epochMilliseconds;
  const skipped = time.toString({ smallestUnit: 'minute' }).replace('T', ' ');
  throw refuse('time_skipped', { time: skipped, timeZone }).at(field);
}
