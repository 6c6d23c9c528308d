import { refuse } from '../refusals';
import type { EventChanges } from './event-form';
import { readInstant } from './read-instant';
import { DEFAULT_LENGTH, readTimetable, type Timetable } from './read-timetable';
import type { EventRow } from './tables';

export type Schedule = Timetable & Pick<EventRow, 'opensAt' | 'closesAt'>;

const UNSCHEDULED: Schedule = {
  startsAt: 0,
  endsAt: DEFAULT_LENGTH,
  sessions: '[]',
  lastStartsAt: null,
  opensAt: null,
  closesAt: null,
};

/** An event's times, and its registration's, once a form has been applied. */
export function readSchedule(
  form: EventChanges,
  timeZone: string,
  before: Schedule = UNSCHEDULED,
): Schedule {
  function read(
    field: 'registrationOpensAt' | 'registrationClosesAt',
    whenOmitted: number | null,
  ): number | null {
    const typed = form[field];
    if (typed === undefined) return whenOmitted;
    return typed === '' ? null : readInstant(field, typed, timeZone);
  }

  const timetable = readTimetable(form, timeZone, before);
  const opensAt = read('registrationOpensAt', before.opensAt);
  const closesAt = read('registrationClosesAt', before.closesAt);
  if (opensAt !== null && opensAt >= Math.min(timetable.endsAt, closesAt ?? Infinity)) {
    throw refuse('opens_after_close').at('registrationOpensAt');
  }
  return { ...timetable, opensAt, closesAt };
}
