import { formatDateTime, t } from '@foyer-club/shared/rules';
import { storedSessionsOf, sessionsOf, type Session } from '../events/sessions';
import type { EventRow } from '../events/tables';

/** A session that an edit added, moved or cancelled. */
export interface SessionChange {
  id: string;
  /** Absent for one that is new. */
  was?: Pick<Session, 'startsAt' | 'endsAt'>;
}

/** What holders need to hear of, so neither a new name nor a correction of the past. */
export function listSessionChanges(
  before: EventRow,
  after: EventRow,
  now: number,
): SessionChange[] {
  const earlier = new Map(sessionsOf(before).map((session) => [session.id, session]));
  return storedSessionsOf(after).flatMap(({ id, startsAt, endsAt, cancelled }) => {
    const was = earlier.get(id);
    if (!was) return cancelled || endsAt <= now ? [] : { id };
    const isSame = !cancelled && was.startsAt === startsAt && was.endsAt === endsAt;
    if (isSame || Math.max(was.endsAt, endsAt) <= now) return [];
    return { id, was: { startsAt: was.startsAt, endsAt: was.endsAt } };
  });
}

function describe(session: Session, { was }: SessionChange, timeZone: string): string {
  const at = (instant: number): string => formatDateTime(instant, timeZone);
  const [name, date] = [session.name, at(session.startsAt)];
  if (session.cancelled) return t('“{name}”, on {date}, is cancelled.', { name, date });
  if (!was) return t('“{name}” takes place on {date}.', { name, date });
  return was.startsAt === session.startsAt
    ? t('“{name}” now ends on {date}.', { name, date: at(session.endsAt) })
    : t('“{name}” now starts on {date}, instead of {was}.', { name, date, was: at(was.startsAt) });
}

/** One sentence for each change, from the sessions as they are now. */
export function describeSessionChanges(
  event: EventRow,
  changes: SessionChange[],
  timeZone: string,
): string[] {
  return storedSessionsOf(event).flatMap((session) => {
    const change = changes.find(({ id }) => id === session.id);
    return change ? describe(session, change, timeZone) : [];
  });
}
