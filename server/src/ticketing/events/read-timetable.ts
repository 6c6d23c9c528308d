import { isSame } from '@foyer-club/shared/internal/rules';
import { newId } from '../../core/database/new-id';
import { HOUR } from '../../core/durations';
import { refuse } from '../refusals';
import type { EventChanges } from './event-form';
import { readInstant } from './read-instant';
import { sessionsOf, storedSessionsOf, type Session } from './sessions';
import type { SessionForm } from './shape-forms';
import type { EventRow } from './tables';

export const DEFAULT_LENGTH = 3 * HOUR;

export type Span = Pick<Session, 'startsAt' | 'endsAt'>;
export type Timetable = Span & Pick<EventRow, 'sessions' | 'lastStartsAt'>;
type Form = Pick<EventChanges, 'date' | 'endDate'>;

const byStart = (a: Session, b: Session): number => a.startsAt - b.startsAt;

/** What moves keeps its length, unless the form gives its end. */
function readSpan({ date, endDate }: Form, before: Span, timeZone: string, path = ''): Span {
  const startsAt = date ? readInstant(`${path}date`, date, timeZone) : before.startsAt;
  const length = endDate === '' ? DEFAULT_LENGTH : before.endsAt - before.startsAt;
  const endsAt = endDate ? readInstant(`${path}endDate`, endDate, timeZone) : startsAt + length;
  if (endsAt <= startsAt) {
    throw refuse(path ? 'session_ends_before_start' : 'ends_before_start').at(`${path}endDate`);
  }
  return { startsAt, endsAt };
}

function readList(sent: SessionForm[], stored: Session[], timeZone: string): Session[] {
  return sent
    .map(({ id = newId(), name, ...times }, index) => {
      const was = stored.find((one) => one.id === id) ?? { startsAt: 0, endsAt: DEFAULT_LENGTH };
      return { id, name, ...readSpan(times, was, timeZone, `sessions.${index}.`) };
    })
    .sort(byStart);
}

/** Whether `date` or `endDate` says something else than the event's reply did. */
function movesEvent(form: Form, before: Span, timeZone: string): boolean {
  const differs = (field: keyof Form, saved: number): boolean => {
    const typed = form[field];
    return typed ? readInstant(field, typed, timeZone) !== saved : false;
  };
  return differs('date', before.startsAt) || differs('endDate', before.endsAt);
}

const timesOf = (sessions: Session[]): number[] =>
  sessions.flatMap(({ startsAt, endsAt }) => [startsAt, endsAt]);

/**
 * When an event happens once a form has been applied. With sessions it spans them, and `date` counts
 * unless the list changes the times itself. A saved session that is left out is cancelled.
 */
export function readTimetable(
  form: Form & Pick<EventChanges, 'sessions'>,
  timeZone: string,
  before: Timetable,
): Timetable {
  const [stored, saved] = [storedSessionsOf(before), sessionsOf(before)];
  let standing = form.sessions ? readList(form.sessions, stored, timeZone) : saved;

  const hasSameTimes = standing.length > 0 && isSame(timesOf(standing), timesOf(saved));
  if (hasSameTimes && movesEvent(form, before, timeZone)) {
    if (standing.length > 1) throw refuse('date_is_by_session').at(form.date ? 'date' : 'endDate');
    standing = standing.map((only) => ({ ...only, ...readSpan(form, only, timeZone) }));
  }

  const cancelled = stored
    .filter(({ id }) => !standing.some((session) => session.id === id))
    .map((session): Session => ({ ...session, cancelled: true }));
  const sessions = JSON.stringify([...standing, ...cancelled].sort(byStart));
  if (standing.length === 0) {
    return { ...readSpan(form, saved[0] ?? before, timeZone), sessions, lastStartsAt: null };
  }
  const starts = standing.map(({ startsAt }) => startsAt);
  const endsAt = Math.max(...standing.map((session) => session.endsAt));
  return { startsAt: Math.min(...starts), endsAt, sessions, lastStartsAt: Math.max(...starts) };
}
