import type { DoorTicket } from '@foyer-club/shared';
import { FIRST_TICKET_TYPE } from '@foyer-club/shared/internal/rules';
import type { Contact } from './kept-list';

/** A ticket as one session's door sees it: `used` is its admission to that session. */
export interface Entrant extends Omit<DoorTicket, 'alsoUsed'> {
  /** It was admitted to another session, and its money was taken then. */
  paidBefore: boolean;
  typeName?: string;
  /** Whose guest this is. */
  hostName?: string;
}

export function listEntrants(
  tickets: DoorTicket[],
  types: Contact['ticketTypes'],
  sessionId: string | undefined,
): Entrant[] {
  const names = new Map(tickets.map(({ id, name }) => [id, name]));
  return tickets.map(({ used, alsoUsed = [], ...ticket }) => ({
    ...ticket,
    used: sessionId ? [used, ...alsoUsed].find((one) => one?.sessionId === sessionId) : used,
    paidBefore:
      sessionId !== undefined &&
      [used, ...alsoUsed].some((one) => one && one.sessionId !== sessionId),
    typeName: types?.find(({ id }) => id === (ticket.ticketTypeId ?? FIRST_TICKET_TYPE))?.name,
    hostName: ticket.guestOf && names.get(ticket.guestOf),
  }));
}
