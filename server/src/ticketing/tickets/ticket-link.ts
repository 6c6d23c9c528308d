import { isSameToken, keyedHash } from '../../core/secrets';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { findTicket, type TicketView } from './find-tickets';

// Derived and not stored, so every ticket has one, and the database holds none.
const tokenOf = (site: Site, ticketId: string): string =>
  `${ticketId}.${keyedHash(site, 'ticket link', ticketId)}`;

/** The token is the fragment, which a browser sends to no log, cache, crawler or other site. */
export const ticketLink = (site: Site, ticketId: string): string =>
  `${site.settings.PUBLIC_URL}/ticket#${tokenOf(site, ticketId)}`;

/** Refuses a token that this site did not make. */
export function ticketIdInLink(site: Site, token: string): string {
  const [id = ''] = token.split('.');
  if (!isSameToken(token, tokenOf(site, id))) throw refuse('ticket_link_broken');
  return id;
}

/** The ticket behind a link, or a refusal that says why there is none. */
export async function openTicketLink(site: Site, token: string): Promise<TicketView> {
  const id = ticketIdInLink(site, token);
  const stored = await site.db.read
    .selectFrom('tickets')
    .innerJoin('events', 'events.id', 'tickets.eventId')
    .leftJoin('tickets as holders', 'holders.id', 'tickets.guestOf')
    .select(['tickets.userId', 'holders.userId as holderId', 'events.deletedAt'])
    .where('tickets.id', '=', id)
    .executeTakeFirst();
  if (!stored) throw refuse('ticket_not_found');
  // Only a ticket with an account is ever mailed, and those of its guests.
  if (!stored.userId && !stored.holderId) throw refuse('ticket_link_account_deleted');

  const ticket = await findTicket(site.db.read, 'id', id);
  if (ticket) return ticket;
  throw refuse(stored.deletedAt === null ? 'ticket_link_cancelled' : 'ticket_link_event_deleted');
}
