import type { EventType } from '@foyer-club/shared/internal/rules';
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { lockRows } from '../../core/database/dialect';
import type { Reader, Transaction } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';
import { DAY } from '../../core/durations';
import type { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { isListedAsOpen } from './registration-state';
import type { EventRow } from './tables';

export interface EventFilter {
  status?: 'all' | 'open' | 'closed';
  eventType?: EventType;
}

type EventQuery = SelectQueryBuilder<Tables, 'events', object>;

const liveEvents = (db: Reader): EventQuery =>
  db.selectFrom('events').where('deletedAt', 'is', null);

const eventNotFound = (): Refusal => refuse('event_not_found');

function filteredEvents(site: Site, { status, eventType }: EventFilter): EventQuery {
  let query = liveEvents(site.db.read);
  if (eventType) query = query.where('eventType', '=', eventType);
  if (status === 'open') query = query.where(isListedAsOpen(site.now()));
  if (status === 'closed') query = query.where((eb) => eb.not(isListedAsOpen(site.now())));
  return query;
}

export function findEvent(db: Reader, id: string): Promise<EventRow | undefined> {
  return liveEvents(db).selectAll().where('id', '=', id).executeTakeFirst();
}

export async function getEvent(db: Reader, id: string): Promise<EventRow> {
  const event = await findEvent(db, id);
  if (!event) throw eventNotFound();
  return event;
}

/** Reads an event and holds it until the transaction ends. Lock an event before its tickets. */
export function lockEvent(trx: Transaction, site: Site, id: string): Promise<EventRow> {
  return liveEvents(trx)
    .selectAll()
    .where('id', '=', id)
    .modifyEnd(lockRows(site.db))
    .executeTakeFirstOrThrow(eventNotFound);
}

/** The order of every list: events that are not over, soonest first; then the rest, latest first. */
export function comingThenPast(now: number): RawBuilder<unknown> {
  const isOver = sql`events."endsAt" <= ${now}`;
  return sql`${isOver}, case when ${isOver} then -events."startsAt" else events."startsAt" end`;
}

export function listEvents(
  site: Site,
  filter: EventFilter,
  { page, size }: { page: number; size: number },
): Promise<EventRow[]> {
  const order = sql`${comingThenPast(site.now())}, id`;
  // Ids first, so that the sort does not carry every skipped event's description.
  const ids = filteredEvents(site, filter)
    .select('id')
    .orderBy(order)
    .limit(size)
    .offset((page - 1) * size);
  return liveEvents(site.db.read).selectAll().where('id', 'in', ids).orderBy(order).execute();
}

export async function countEvents(site: Site, filter: EventFilter): Promise<number> {
  const { count } = await filteredEvents(site, filter)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

export function findNextEvent(site: Site, filter: EventFilter): Promise<EventRow | undefined> {
  return filteredEvents(site, filter)
    .selectAll()
    .where('startsAt', '>', site.now())
    .orderBy('startsAt')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
}

/** The first instant after `now` at which an event starts or ends, or its registration does. */
export async function findNextChange(db: Reader, now: number): Promise<number> {
  const columns = ['opensAt', 'closesAt', 'startsAt', 'endsAt'] as const;
  const soonest = await liveEvents(db)
    .where('endsAt', '>', now)
    .select(({ fn }) =>
      columns.map((column) => fn.min(column).filterWhere(column, '>', now).as(column)),
    )
    .executeTakeFirstOrThrow();
  return Math.min(...columns.map((column) => soonest[column] ?? Infinity));
}

export function listEventsWithDoors(site: Site): Promise<EventRow[]> {
  return filteredEvents(site, { eventType: 'in-person' })
    .selectAll()
    .where('endsAt', '>', site.now() - DAY)
    .orderBy('startsAt')
    .orderBy('id')
    .execute();
}

export async function welcomesGuests(db: Reader, id: string, now: number): Promise<boolean> {
  const event = await findEvent(db, id);
  return event?.audience === 'anyone' && event.endsAt > now;
}
