import { toWallTime } from '@foyer-club/shared/rules';
import { sessionsOf } from '../events/sessions';
import type { EventRow } from '../events/tables';

/** An instant's date in the club's zone, in a form that sorts: `2027-03-01`. */
export const dayOf = (instant: number, timeZone: string): string =>
  toWallTime(instant, timeZone).slice(0, 10);

export interface EventDay {
  day: string;
  /** When its first session starts. */
  startsAt: number;
}

/** The days on which an event or any of its sessions starts, in order. Each has one reminder. */
export function daysOf(
  event: Pick<EventRow, 'sessions' | 'startsAt'>,
  timeZone: string,
): EventDay[] {
  const sessions = sessionsOf(event);
  return (sessions.length > 0 ? sessions : [event])
    .map(({ startsAt }) => ({ day: dayOf(startsAt, timeZone), startsAt }))
    .filter(({ day }, index, all) => day !== all[index - 1]?.day);
}
