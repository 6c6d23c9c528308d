import { HOUR } from '../../core/durations';
import { refuse } from '../refusals';
import type { EventChanges } from './event-form';
import { readInstant } from './read-instant';
import type { EventRow } from './tables';

const DEFAULT_LENGTH = 3 * HOUR;

export type Schedule = Pick<EventRow, 'startsAt' | 'endsAt' | 'opensAt' | 'closesAt'>;

const UNSCHEDULED: Schedule = {
  startsAt: 0,
  endsAt: DEFAULT_LENGTH,
  opensAt: null,
  closesAt: null,
};

/** An event's times once a form has been applied. An event that moves keeps its length. */
export function readSchedule(
  form: EventChanges,
  timeZone: string,
  before: Schedule = UNSCHEDULED,
): Schedule {
  function read(
    field: 'date' | 'endDate' | 'registrationOpensAt' | 'registrationClosesAt',
    whenOmitted: number | null,
  ): number | null {
    const typed = form[field];
    if (typed === undefined) return whenOmitted;
    return typed === '' ? null : readInstant(field, typed, timeZone);
  }

  const startsAt = read('date', null) ?? before.startsAt;
  const endsAt =
    read('endDate', startsAt + before.endsAt - before.startsAt) ?? startsAt + DEFAULT_LENGTH;
  const opensAt = read('registrationOpensAt', before.opensAt);
  const closesAt = read('registrationClosesAt', before.closesAt);

  if (endsAt <= startsAt) throw refuse('ends_before_start').at('endDate');
  if (opensAt !== null && opensAt >= Math.min(endsAt, closesAt ?? Infinity)) {
    throw refuse('opens_after_close').at('registrationOpensAt');
  }
  return { startsAt, endsAt, opensAt, closesAt };
}
