import type { EventType } from '@foyer-club/shared/internal/rules';
import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { lockRows } from '../../core/database/dialect';
import type { Reader, Transaction } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';
import { DAY } from '../../core/durations';
import type { Person } from '../../core/policies/ties';
import type { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { isListedAsOpen } from './registration-state';
import { nextSessionOf, sessionsOf } from './sessions';
import type { EventRow } from './tables';
import { stateOnShow } from './ticket-types';
import { isListed, isPublished } from '../../core/policies/published-events';
import { isDraft, maySee } from './visibility';

export { isDraft };

export interface EventFilter {
  status?: 'all' | 'open' | 'closed';
  eventType?: EventType;
}

type EventQuery = SelectQueryBuilder<Tables, 'events', object>;

const liveEvents = (db: Reader): EventQuery =>
  db.selectFrom('events').where('deletedAt', 'is', null);

const eventNotFound = (): Refusal => refuse('event_not_found');

function listedEvents(site: Site, { eventType }: EventFilter): EventQuery {
  const query = liveEvents(site.db.read).where(isListed(site.now()));
  return eventType ? query.where('eventType', '=', eventType) : query;
}

/** The condition of a filter's status. Ticket types are JSON, so the few open events that have some are judged here. */
async function hasStatus(
  site: Site,
  filter: EventFilter,
): Promise<{ condition: RawBuilder<SqlBool> }> {
  if (filter.status !== 'open' && filter.status !== 'closed') return { condition: sql`true` };
  const now = site.now();
  const withTypes = await listedEvents(site, filter)
    .selectAll()
    .where(isListedAsOpen(now))
    .where('ticketTypes', '<>', '[]')
    .execute();
  const closed = withTypes.filter((event) => ['full', 'ended'].includes(stateOnShow(event, now)));
  const isOpen = sql<SqlBool>`(${isListedAsOpen(now)} and id not in (${sql.join(['', ...closed.map(({ id }) => id)])}))`;
  return { condition: filter.status === 'open' ? isOpen : sql`not ${isOpen}` };
}

export function findEvent(db: Reader, id: string): Promise<EventRow | undefined> {
  return liveEvents(db).selectAll().where('id', '=', id).executeTakeFirst();
}

export async function getEvent(db: Reader, id: string): Promise<EventRow> {
  const event = await findEvent(db, id);
  if (!event) throw eventNotFound();
  return event;
}

/** As `getEvent`, for a route that is not only for its hosts: a draft is not found by anybody else. */
export async function getEventFor(
  site: Site,
  viewer: Person | undefined,
  id: string,
): Promise<EventRow> {
  const event = await getEvent(site.db.read, id);
  if (!maySee(viewer, event, site.now())) throw eventNotFound();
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
function comingThenPast(now: number, comesAt = sql`events."startsAt"`): RawBuilder<unknown> {
  const isOver = sql`events."endsAt" <= ${now}`;
  return sql`${isOver}, case when ${isOver} then -events."startsAt" else ${comesAt} end`;
}

/** As `comingThenPast`, but a series that is under way goes by the session that is on or next. */
export async function bySessionThenPast(
  db: Reader,
  now: number,
): Promise<{ order: RawBuilder<unknown> }> {
  const underWay = await liveEvents(db)
    .select(['id', 'sessions'])
    .where('endsAt', '>', now)
    .where('startsAt', '<=', now)
    .execute();
  const cases = underWay.flatMap((event) => {
    const session = sessionsOf(event).find(({ endsAt }) => endsAt > now);
    return session ? [sql`when ${event.id} then ${sql.lit(session.startsAt)}`] : [];
  });
  if (cases.length === 0) return { order: comingThenPast(now) };
  const comesAt = sql`case events.id ${sql.join(cases, sql` `)} else events."startsAt" end`;
  return { order: comingThenPast(now, comesAt) };
}

export async function listEvents(
  site: Site,
  filter: EventFilter,
  { page, size }: { page: number; size: number },
): Promise<EventRow[]> {
  const order = sql`${comingThenPast(site.now())}, id`;
  // Ids first, so that the sort does not carry every skipped event's description.
  const ids = listedEvents(site, filter)
    .where((await hasStatus(site, filter)).condition)
    .select('id')
    .orderBy(order)
    .limit(size)
    .offset((page - 1) * size);
  return liveEvents(site.db.read).selectAll().where('id', 'in', ids).orderBy(order).execute();
}

export async function countEvents(site: Site, filter: EventFilter): Promise<number> {
  const { count } = await listedEvents(site, filter)
    .where((await hasStatus(site, filter)).condition)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

/** The event whose start, or whose next session's, is the soonest. */
export async function findNextEvent(
  site: Site,
  filter: EventFilter,
): Promise<EventRow | undefined> {
  const now = site.now();
  const events = listedEvents(site, filter).selectAll().orderBy('startsAt').orderBy('id');
  const [underWay, coming] = await Promise.all([
    events
      .where('endsAt', '>', now)
      .where('startsAt', '<=', now)
      .where('lastStartsAt', '>', now)
      .execute(),
    events.where('startsAt', '>', now).limit(1).execute(),
  ]);
  const nextStart = (event: EventRow): number => (nextSessionOf(event, now) ?? event).startsAt;
  return [...underWay, ...coming].sort((a, b) => nextStart(a) - nextStart(b))[0];
}

/** The first instant after `now` at which an event is published, starts or ends, or its registration does. */
export async function findNextChange(db: Reader, now: number): Promise<number> {
  const columns = ['publishAt', 'opensAt', 'closesAt', 'startsAt', 'endsAt'] as const;
  const soonest = await liveEvents(db)
    .where('endsAt', '>', now)
    .select(({ fn }) =>
      columns.map((column) => fn.min(column).filterWhere(column, '>', now).as(column)),
    )
    .executeTakeFirstOrThrow();
  return Math.min(...columns.map((column) => soonest[column] ?? Infinity));
}

export function listEventsWithDoors(site: Site): Promise<EventRow[]> {
  return liveEvents(site.db.read)
    .where('eventType', '=', 'in-person')
    .where(isPublished(site.now()))
    .selectAll()
    .where('endsAt', '>', site.now() - DAY)
    .orderBy('startsAt')
    .orderBy('id')
    .execute();
}

export async function welcomesGuests(db: Reader, id: string, now: number): Promise<boolean> {
  const event = await findEvent(db, id);
  return event?.audience === 'anyone' && event.endsAt > now && !isDraft(event, now);
}
