import type { DoorList } from '@foyer-club/shared';
import { nearestSession } from '@foyer-club/shared/internal/rules';
import type { Contact } from '../list/kept-list';

export type Session = NonNullable<DoorList['sessions']>[number];

/** A session that is over can still be chosen, for latecomers. */
const LATE_CHOICE_MS = 60 * 60_000;

/** A session that was chosen by hand. */
export interface SessionChoice {
  eventId: string;
  sessionId: string;
  /** By this phone's clock. */
  madeAt: number;
}

export function sessionNear(sessions: Session[] | undefined, time: number): Session | undefined {
  const spans = (sessions ?? []).map((session) => ({
    session,
    startsAt: Date.parse(session.date),
    endsAt: Date.parse(session.endDate),
  }));
  return nearestSession(spans, time)?.session;
}

/** The chosen session, until it is over or cancelled. */
export function chosenSession(list?: Contact, choice?: SessionChoice): Session | undefined {
  const session = list?.sessions?.find(({ id }) => id === choice?.sessionId);
  if (!list || !choice || !session) return undefined;
  const endsAt = Date.parse(session.endDate) - list.clockOffsetMs;
  return Date.now() <= Math.max(endsAt, choice.madeAt + LATE_CHOICE_MS) ? session : undefined;
}

/** The session that a door admits to now. None at an event that has only its own time. */
export function pickSession(list?: Contact, choice?: SessionChoice): Session | undefined {
  const now = Date.now() + (list?.clockOffsetMs ?? 0);
  return chosenSession(list, choice) ?? sessionNear(list?.sessions, now);
}
