import { sql } from 'kysely';
import { COUNT } from '../../core/database/count-rows';
import { MINUTE } from '../../core/durations';
import { toIso } from '../../core/to-iso';
import { getEvent } from '../events/find-events';
import type { Site } from '../../core/site';
import { arrivalsAt } from './arrivals';
import type { Attendance } from './attendance-replies';
import { findConflicts } from './find-conflicts';
import { readTakings } from './read-takings';

const MINUTE_OF_SCAN = sql<number>`"scannedAt" - "scannedAt" % ${sql.lit(MINUTE)}`;

export async function readAttendance(site: Site, eventId: string): Promise<Attendance> {
  const db = site.db.read;
  const event = await getEvent(db, eventId);
  const minutes = await arrivalsAt(db, eventId)
    .select([MINUTE_OF_SCAN.as('at'), COUNT.as('count')])
    .groupBy('at')
    .orderBy('at')
    .execute();
  return {
    title: event.title,
    date: toIso(event.startsAt),
    endDate: toIso(event.endsAt),
    arrived: minutes.reduce((sum, { count }) => sum + count, 0),
    expected: event.issued,
    ...(await readTakings(db, eventId)),
    arrivals: minutes.map(({ at, count }) => ({ at: toIso(at), count })),
    conflicts: await findConflicts(db, eventId),
  };
}
