import { sql } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import type { EventRow } from '../events/tables';

/** For a query on `waitlist`. */
export const position = sql<number>`(
  select count(*) from waitlist as ahead
  where ahead."eventId" = waitlist."eventId" and ahead.turn <= waitlist.turn
)`.as('position');

/** Where somebody stands in an event's line, from 1. */
export async function findPosition(
  db: Reader,
  userId: string,
  eventId: string,
): Promise<number | undefined> {
  const place = await db
    .selectFrom('waitlist')
    .select(position)
    .where('userId', '=', userId)
    .where('eventId', '=', eventId)
    .executeTakeFirst();
  return place?.position;
}

/** The events that are not over and in whose line somebody stands, soonest first. */
export function listPlaces(
  db: Reader,
  userId: string,
  now: number,
): Promise<(EventRow & { position: number; joinedMinor: number; joinedCurrency: string })[]> {
  return db
    .selectFrom('waitlist')
    .innerJoin('events', 'events.id', 'waitlist.eventId')
    .selectAll('events')
    .select(['waitlist.priceMinor as joinedMinor', 'waitlist.currency as joinedCurrency'])
    .select(position)
    .where('userId', '=', userId)
    .where('endsAt', '>', now)
    .orderBy('startsAt')
    .orderBy('events.id')
    .execute();
}
