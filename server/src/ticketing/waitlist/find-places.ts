import { sql, type SelectQueryBuilder } from 'kysely';
import { countRows } from '../../core/database/count-rows';
import type { Reader } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';
import type { EventRow } from '../events/tables';
import { issuedOf, ticketTypesOf } from '../events/ticket-types';
import type { WaitlistRow } from './tables';

/** For a query on `waitlist`: the place in the whole line, whatever the types. */
export const position = sql<number>`(
  select count(*) from waitlist as ahead
  where ahead."eventId" = waitlist."eventId" and ahead.turn <= waitlist.turn
)`.as('position');

export interface Place extends Pick<WaitlistRow, 'ticketTypeId' | 'priceMinor' | 'currency'> {
  event: EventRow;
  /** From 1. Those ahead who wait for another type that is sold out take no seat of theirs, and do not count. */
  position: number;
}

type PlaceRow = EventRow &
  Pick<WaitlistRow, 'ticketTypeId' | 'turn'> & { joinedMinor: number; joinedCurrency: string };

function placesOf(
  db: Reader,
  userId: string,
): SelectQueryBuilder<Tables, 'waitlist' | 'events', PlaceRow> {
  return db
    .selectFrom('waitlist')
    .innerJoin('events', 'events.id', 'waitlist.eventId')
    .selectAll('events')
    .select(['waitlist.priceMinor as joinedMinor', 'waitlist.currency as joinedCurrency'])
    .select(['ticketTypeId', 'turn'])
    .where('userId', '=', userId);
}

async function locate(db: Reader, row: PlaceRow): Promise<Place> {
  const { ticketTypeId, turn, joinedMinor: priceMinor, joinedCurrency: currency, ...event } = row;
  const soldOut = ticketTypesOf(event)
    .filter(({ id, quota = Infinity }) => id !== ticketTypeId && issuedOf(event, id) >= quota)
    .map(({ id }) => id);
  const ahead = db.selectFrom('waitlist').where('eventId', '=', event.id).where('turn', '<', turn);
  const rivals = soldOut.length > 0 ? ahead.where('ticketTypeId', 'not in', soldOut) : ahead;
  return { event, ticketTypeId, priceMinor, currency, position: 1 + (await countRows(rivals)) };
}

export async function findPlace(
  db: Reader,
  userId: string,
  eventId: string,
): Promise<Place | undefined> {
  const row = await placesOf(db, userId).where('eventId', '=', eventId).executeTakeFirst();
  return row && locate(db, row);
}

/** Where somebody stands in an event's line, from 1. */
export async function findPosition(
  db: Reader,
  userId: string,
  eventId: string,
): Promise<number | undefined> {
  return (await findPlace(db, userId, eventId))?.position;
}

/** Somebody's places in the lines of events that are not over, soonest first. */
export async function listPlaces(db: Reader, userId: string, now: number): Promise<Place[]> {
  const rows = await placesOf(db, userId)
    .where('endsAt', '>', now)
    .orderBy('startsAt')
    .orderBy('events.id')
    .execute();
  return Promise.all(rows.map((row) => locate(db, row)));
}

export async function findWaiterIds(
  db: Reader,
  eventId: string,
  among: string[],
): Promise<string[]> {
  const waiters = await db
    .selectFrom('waitlist')
    .select('userId')
    .where('userId', 'in', among)
    .where('eventId', '=', eventId)
    .execute();
  return waiters.map(({ userId }) => userId);
}
