import { getEvent } from '../events/find-events';
import type { Site } from '../../core/site';
import { readGroups, totalOf } from '../../core/tallies/read-tallies';
import { toIso } from '../../core/to-iso';
import type { Attendance } from './attendance-replies';
import { findConflicts } from './find-conflicts';
import { readTakings } from './read-takings';

export async function readAttendance(site: Site, eventId: string): Promise<Attendance> {
  const db = site.db.read;
  const event = await getEvent(db, eventId);
  const minutes = await readGroups(db, 'arrivals', eventId);
  return {
    title: event.title,
    date: toIso(event.startsAt),
    arrived: totalOf(minutes),
    expected: event.issued,
    ...(await readTakings(db, eventId)),
    arrivals: minutes.map(({ number, count }) => ({ at: toIso(number), count })),
    conflicts: await findConflicts(db, eventId),
  };
}
