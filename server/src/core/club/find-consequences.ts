import { formatDateTime, type Club } from '@foyer-club/shared/rules';
import type { Reader } from '../database/open-database';
import { reason } from '../refusals/catalog';
import type { Reason } from '../refusals/wording';

/** An event's own price is only the lowest of its types'. */
const isPriced = (event: { priceMinor: number; ticketTypes: string }): boolean =>
  [event, ...(JSON.parse(event.ticketTypes) as { priceMinor: number }[])].some(
    ({ priceMinor }) => priceMinor > 0,
  );

/** What a change to the club's settings does to the events that are not over. */
export async function findConsequences(
  db: Reader,
  now: number,
  before: Club,
  after: Club,
): Promise<Reason[]> {
  const coming = await db
    .selectFrom('events')
    .select(['title', 'startsAt', 'issued', 'priceMinor', 'ticketTypes', 'currency'])
    .where('deletedAt', 'is', null)
    .where('endsAt', '>', now)
    .orderBy('startsAt')
    .execute();
  const consequences = [];

  const shifted = coming
    .map((event) => ({
      ...event,
      from: formatDateTime(event.startsAt, before.timeZone),
      to: formatDateTime(event.startsAt, after.timeZone),
    }))
    .filter(({ from, to }) => from !== to);
  const [next] = shifted;
  if (next) {
    const tickets = shifted.reduce((sum, { issued }) => sum + issued, 0);
    consequences.push(
      reason('will_shift_clock_times', { ...next, events: shifted.length, tickets }),
    );
  }

  const { currency } = after;
  const priced = coming.filter((event) => isPriced(event) && event.currency !== currency);
  if (currency !== before.currency && priced.length > 0) {
    consequences.push(reason('will_keep_currency', { events: priced.length, currency }));
  }
  return consequences;
}
