import { sql } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import { readGroups, tallyOf } from '../../core/tallies/read-tallies';
import { toIso } from '../../core/to-iso';
import type { Insights } from './insights-reply';

const MOST_EVENTS = 8;

const ARRIVED = tallyOf('arrived', sql.ref('events.id'));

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
  return (await readGroups(db, 'colleges'))
    .sort((a, b) => b.count - a.count || a.label.localeCompare(b.label))
    .map(({ label, count }) => ({ college: label || undefined, arrived: count }));
}
