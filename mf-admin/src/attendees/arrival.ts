import type { Attendee } from '@foyer-club/shared';

type Arrival = Attendee['arrival'];

/** Somebody's check-in to a session or, if none is named, their first. */
export const arrivalAt = (person: Attendee, sessionId: string | undefined): Arrival =>
  sessionId ? person.sessions?.[sessionId] : person.arrival;

/** Somebody as they are after a check-in, or after it was undone. */
export function withArrival(
  person: Attendee,
  sessionId: string | undefined,
  arrival: Arrival,
): Attendee {
  if (!sessionId) return { ...person, arrival };
  const others = Object.entries(person.sessions ?? {}).filter(([id]) => id !== sessionId);
  const sessions = { ...Object.fromEntries(others), ...(arrival && { [sessionId]: arrival }) };
  return { ...person, sessions, arrival: Object.values(sessions)[0] };
}
