import type { EventSession } from '@foyer-club/shared';
import { parseDecimal } from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { newKey, type Draft } from '../../use-draft-list';
import { countOf, DAY_MS, DEFAULT_LENGTH_MS, onClocks, ownEnd, shift } from '../wall-times';

/** A session as typed, on the club's clocks. */
export interface SessionDraft extends Draft {
  name: string;
  date: string;
  endDate: string;
  saved?: EventSession;
}

const DAYS_BETWEEN = { daily: 1, weekly: 7, fortnightly: 14 };

/** When an event happens: at the listed `sessions`, or else at `date` and its repeats. */
export interface Schedule {
  date: string;
  endDate: string;
  repeat: '' | 'asOriginal' | keyof typeof DAYS_BETWEEN;
  sessionCount: string;
  /** A duplicate's model for `asOriginal`. */
  originalSessions: SessionDraft[];
  sessions: SessionDraft[];
}

export const NO_SCHEDULE: Schedule = {
  date: '',
  endDate: '',
  repeat: '',
  sessionCount: '6',
  originalSessions: [],
  sessions: [],
};

export function draftOfSession(saved: EventSession, timeZone: string): SessionDraft {
  const { id, name, date } = saved;
  return {
    key: id,
    id,
    name,
    date: onClocks(date, timeZone),
    endDate: ownEnd(saved, timeZone),
    saved,
  };
}

function later(times: Pick<Schedule, 'date' | 'endDate'>, ms: number, name: string): SessionDraft {
  return { key: newKey(), name, date: shift(times.date, ms), endDate: shift(times.endDate, ms) };
}

function nameSession(number: number, apartMs?: number): string {
  if (apartMs === DAY_MS) return t('Day {number}', { number });
  return apartMs === 7 * DAY_MS
    ? t('Week {number}', { number })
    : t('Session {number}', { number });
}

export function readSessionCount(typed = ''): number | undefined {
  const count = parseDecimal(typed) ?? NaN;
  return Number.isInteger(count) && count >= 2 && count <= LIMITS.sessions ? count : undefined;
}

/** The sessions that a schedule comes to. None for an event that happens once. */
export function sessionsOf(schedule: Schedule): SessionDraft[] {
  const { date, repeat, sessions, originalSessions } = schedule;
  if (sessions.length > 0 || !repeat) return sessions;
  if (repeat === 'asOriginal') {
    const ms = countOf(date) - countOf(originalSessions[0]?.date ?? '');
    return originalSessions.map((session) => later(session, ms, session.name));
  }
  const apart = DAYS_BETWEEN[repeat] * DAY_MS;
  return Array.from({ length: readSessionCount(schedule.sessionCount) ?? 0 }, (_, index) =>
    later(schedule, index * apart, nameSession(index + 1, apart)),
  );
}

/** The schedule as a list to edit, which has at least the event's own time. */
export function listSessions(schedule: Schedule): SessionDraft[] {
  const sessions = sessionsOf(schedule);
  return sessions.length > 0 ? sessions : [later(schedule, 0, nameSession(1))];
}

/** One more, as far after the last as that is after the one before it, or else a week. */
export function nextSession(sessions: SessionDraft[]): SessionDraft {
  const last = sessions.at(-1) ?? NO_SCHEDULE;
  const gap = countOf(last.date) - countOf(sessions.at(-2)?.date ?? '');
  return later(last, gap > 0 ? gap : 7 * DAY_MS, nameSession(sessions.length + 1, gap));
}

function timesToSend(
  { date, endDate, saved }: SessionDraft,
  timeZone: string,
): Partial<EventSession> {
  const opened = saved && draftOfSession(saved, timeZone);
  // Untouched times go back as their instants: a wall time has no seconds, and may occur twice.
  if (saved && date === opened?.date && endDate === opened.endDate) {
    return { date: saved.date, endDate: saved.endDate };
  }
  // Given no end, a saved session would keep its length.
  return {
    date,
    endDate: endDate || (opened?.endDate ? shift(date, DEFAULT_LENGTH_MS) : undefined),
  };
}

/** The sessions as one field of a multipart form. */
export function sessionsUpload(sessions: SessionDraft[], timeZone: string): string {
  return JSON.stringify(
    sessions.map((session) => ({
      id: session.id,
      name: session.name,
      ...timesToSend(session, timeZone),
    })),
  );
}
