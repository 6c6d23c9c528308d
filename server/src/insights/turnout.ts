import { sql } from 'kysely';
import type { Reader } from '../database/open-database';
import { toIso } from '../events/event-replies';
import type { Insights } from './insights-reply';

const MOST_EVENTS = 8;

const ARRIVED = sql<number>`(
  select count("checkInId") from tickets where "eventId" = events.id and "voidedAt" is null
)`;

/** Online events have no door, so they have no turnout. */
export async function turnoutByEvent(db: Reader, now: number): Promise<Insights['turnout']> {
  const events = await db
    .selectFrom('events')
    .select(['id', 'title', 'startsAt', 'issued as expected', ARRIVED.as('arrived')])
    .where('deletedAt', 'is', null)
    .where('eventType', '=', 'in-person')
    .where('issued', '>', 0)
    .where((eb) => eb('startsAt', '<=', now).or(ARRIVED, '>', 0))
    .orderBy('startsAt', 'desc')
    .orderBy('id')
    .limit(MOST_EVENTS)
    .execute();
  return events.map(({ startsAt, ...event }) => ({ ...event, date: toIso(startsAt) }));
}

export async function arrivalsByCollege(db: Reader): Promise<Insights['colleges']> {
  const college = sql<string>`coalesce(users.college, '')`;
  const groups = await db
    .selectFrom('tickets')
    .leftJoin('users', 'users.id', 'tickets.userId')
    .select([college.as('name'), sql<number>`count(*)`.as('arrived')])
    .where('voidedAt', 'is', null)
    .where('checkInId', 'is not', null)
    .groupBy(college)
    .execute();
  return groups
    .sort((a, b) => b.arrived - a.arrived || a.name.localeCompare(b.name))
    .map(({ name, arrived }) => ({ college: name || undefined, arrived }));
}
