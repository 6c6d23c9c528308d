import type { EventRow } from './tables';

/** A named time of entry. */
export interface Session {
  id: string;
  name: string;
  startsAt: number;
  endsAt: number;
  /** It stays on its event, so that calendars hear of it and its attendance keeps its heading. */
  cancelled?: true;
}

type Timed = Pick<EventRow, 'sessions'>;

/** Every session that an event has had, earliest first. */
export const storedSessionsOf = ({ sessions }: Timed): Session[] =>
  JSON.parse(sessions) as Session[];

/** The sessions that stand, earliest first. None for an event that has only its own time. */
export const sessionsOf = (event: Timed): Session[] =>
  storedSessionsOf(event).filter(({ cancelled }) => !cancelled);

/** The first session that has yet to start. */
export const nextSessionOf = (event: Timed, now: number): Session | undefined =>
  sessionsOf(event).find(({ startsAt }) => startsAt > now);
