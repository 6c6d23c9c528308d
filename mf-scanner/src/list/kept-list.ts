import type { DoorList, DoorTicket } from '@foyer-club/shared';

export const POLL_MS = 3000;
/** A list is stale once it has missed an update. */
export const STALE_AFTER_MS = 2 * POLL_MS;

/** When the server last answered, and what it says in every answer. */
export interface Contact extends Pick<DoorList, 'sessions' | 'ticketTypes'> {
  /** By this phone's clock. */
  updatedAt: number;
  /** What to add to this phone's clock to get the server's. */
  clockOffsetMs: number;
}

/** An event's door list as this phone last heard it. */
export interface KeptList extends Contact {
  cursor: DoorList['cursor'];
  tickets: DoorTicket[];
}

/** One request's ends, by this phone's clock. */
export interface RoundTrip {
  sentAt: number;
  receivedAt: number;
}

function mergeTickets(kept: DoorTicket[], { full, tickets, removed }: DoorList): DoorTicket[] {
  if (full) return tickets;
  if (tickets.length + removed.length === 0) return kept;
  const byId = new Map([...kept, ...tickets].map((ticket) => [ticket.id, ticket]));
  for (const id of removed) byId.delete(id);
  return [...byId.values()];
}

const keepSame = <Value>(kept: Value, sent: Value): Value =>
  JSON.stringify(kept) === JSON.stringify(sent) ? kept : sent;

/** The server read its clock during the trip, so a slow reply does not spoil a good estimate. */
function refineOffset(known: number | undefined, serverTime: number, trip: RoundTrip): number {
  const least = serverTime - trip.receivedAt;
  return Math.min(Math.max(known ?? least, least), serverTime - trip.sentAt);
}

/** Takes a reply in. Each array stays the same one when nothing in it changed. */
export function mergeList(kept: KeptList | undefined, reply: DoorList, trip: RoundTrip): KeptList {
  return {
    cursor: reply.cursor,
    sessions: keepSame(kept?.sessions, reply.sessions),
    ticketTypes: keepSame(kept?.ticketTypes, reply.ticketTypes),
    tickets: mergeTickets(kept?.tickets ?? [], reply),
    updatedAt: trip.receivedAt,
    clockOffsetMs: refineOffset(kept?.clockOffsetMs, Date.parse(reply.serverTime), trip),
  };
}
