import { sql } from 'kysely';
import { COUNT } from '../../core/database/count-rows';
import type { Reader } from '../../core/database/open-database';
import { ARRIVED } from '../door/arrivals';
import { toIso } from '../../core/to-iso';
import type { Insights } from './insights-reply';

const MOST_EVENTS = 8;

/** Online events have no door, so they have no turnout. */
export async function turnoutByEvent(db: Reader, now: number): Promise<Insights['turnout']> {
  // Chosen first, or SQLite would count the arrivals of every event before it sorted them.
  const latest = db
    .selectFrom('events')
    .select(['id', 'title', 'startsAt', 'endsAt', 'issued as expected'])
    .where('deletedAt', 'is', null)
    .where('eventType', '=', 'in-person')
    .where('issued', '>', 0)
    .where((eb) => eb('startsAt', '<=', now).or(ARRIVED, '>', 0))
    .orderBy('startsAt', 'desc')
    .orderBy('id')
    .limit(MOST_EVENTS);
  const events = await db
    .selectFrom(latest.as('events'))
    .select(['id', 'title', 'startsAt', 'endsAt', 'expected', ARRIVED.as('arrived')])
    .orderBy('startsAt', 'desc')
    .orderBy('id')
    .execute();
  return events.map(({ startsAt, endsAt, ...event }) => ({
    ...event,
    date: toIso(startsAt),
    endDate: toIso(endsAt),
  }));
}

export async function arrivalsByCollege(db: Reader): Promise<Insights['colleges']> {
  // Counted for each holder first, so that an account is looked up once and not for every ticket.
  const holders = db
    .selectFrom('tickets')
    .select(['userId', COUNT.as('used')])
    .where('voidedAt', 'is', null)
    .where('checkInId', 'is not', null)
    .groupBy('userId');
  const college = sql<string>`coalesce(users.college, '')`;
  const colleges = await db
    .selectFrom(holders.as('holders'))
    .leftJoin('users', 'users.id', 'holders.userId')
    .select([college.as('name'), sql<number>`sum(used)`.as('arrived')])
    .groupBy(college)
    .execute();
  return colleges
    .sort((a, b) => b.arrived - a.arrived || a.name.localeCompare(b.name))
    .map(({ name, arrived }) => ({ college: name || undefined, arrived }));
}
