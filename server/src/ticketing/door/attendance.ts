import { sql } from 'kysely';
import { COUNT } from '../../core/database/count-rows';
import type { Reader } from '../../core/database/open-database';
import { MINUTE } from '../../core/durations';
import { toIso } from '../../core/to-iso';
import { presentSession } from '../events/event-replies';
import { getEvent } from '../events/find-events';
import type { Site } from '../../core/site';
import { sessionsOf, storedSessionsOf } from '../events/sessions';
import type { EventRow } from '../events/tables';
import { arrivalsAt, sessionArrivals } from './arrivals';
import type { Attendance } from './attendance-replies';
import { findConflicts } from './find-conflicts';
import { readTakings } from './read-takings';
import { refuse } from '../refusals';

const MINUTE_OF_ARRIVAL = sql<number>`"arrivedAt" - "arrivedAt" % ${sql.lit(MINUTE)}`;

function countMinutes(
  db: Reader,
  eventId: string,
  sessionId?: string,
): Promise<{ at: number; count: number }[]> {
  const times = sessionId
    ? sessionArrivals(db).where('checkIns.eventId', '=', eventId).where('sessionId', '=', sessionId)
    : arrivalsAt(db, eventId).select('scannedAt as arrivedAt');
  return db
    .selectFrom(sql<{ arrivedAt: number }>`${times}`.as('times'))
    .select([MINUTE_OF_ARRIVAL.as('at'), COUNT.as('count')])
    .groupBy('at')
    .orderBy('at')
    .execute();
}

async function countSessions(db: Reader, event: EventRow): Promise<Attendance['sessions']> {
  if (sessionsOf(event).length === 0) return undefined;
  const counts = await db
    .selectFrom(sessionArrivals(db).where('checkIns.eventId', '=', event.id).as('came'))
    .select(['sessionId', COUNT.as('count')])
    .groupBy('sessionId')
    .execute();
  return storedSessionsOf(event)
    .map((session) => ({
      ...presentSession(session),
      cancelled: session.cancelled,
      arrived: counts.find(({ sessionId }) => sessionId === session.id)?.count ?? 0,
    }))
    .filter(({ cancelled, arrived }) => !cancelled || arrived > 0);
}

/** The figures of one session, or of the whole event. Money is always the whole event's. */
export async function readAttendance(
  site: Site,
  eventId: string,
  sessionId?: string,
): Promise<Attendance> {
  const db = site.db.read;
  const event = await getEvent(db, eventId);
  if (sessionId && storedSessionsOf(event).every(({ id }) => id !== sessionId))
    throw refuse('event_session_not_found');
  const minutes = await countMinutes(db, eventId, sessionId);
  const conflicts = await findConflicts(db, event);
  return {
    title: event.title,
    date: toIso(event.startsAt),
    endDate: toIso(event.endsAt),
    sessions: await countSessions(db, event),
    arrived: minutes.reduce((sum, { count }) => sum + count, 0),
    expected: event.issued,
    ...(await readTakings(db, eventId)),
    arrivals: minutes.map(({ at, count }) => ({ at: toIso(at), count })),
    conflicts: conflicts.filter((conflict) => !sessionId || conflict.sessionId === sessionId),
  };
}
