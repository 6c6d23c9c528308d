import { sql } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import type { EventRow } from '../events/tables';
import { hasNotEnded } from '../events/registration-state';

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

/** The events at which somebody can still get a seat by waiting, soonest first. */
export function listPlaces(
  db: Reader,
  userId: string,
  now: number,
): Promise<(EventRow & { position: number })[]> {
  return db
    .selectFrom('waitlist')
    .innerJoin('events', 'events.id', 'waitlist.eventId')
    .selectAll('events')
    .select(position)
    .where('userId', '=', userId)
    .where(hasNotEnded(now))
    .orderBy('startsAt')
    .orderBy('events.id')
    .execute();
}
