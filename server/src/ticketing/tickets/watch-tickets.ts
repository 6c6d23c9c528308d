import { inBatches } from '../../core/database/in-batches';
import type { ReadReply, Watchable } from '../../core/live/watchable';
import { can } from '../../core/policies/can';
import { refuse as refuseRequest } from '../../core/refusals/catalog';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { validTickets } from './find-tickets';
import { allInFull, inFull } from './full-tickets';
import { openTicketLink, ticketIdInLink } from './ticket-link';
import { presentTicket } from './ticket-replies';

const PATH = /^\/tickets\/(?:(?<id>[\w-]+)|open\/(?<token>[^/]+))$/;

// A hall full of open tickets is read again at every scan.
const findFullTicket = inBatches(async ({ db, now }, ids: string[]) => {
  const views = await validTickets(db.read).where('tickets.id', 'in', ids).execute();
  const tickets = await allInFull(db.read, views, now());
  return ids.map((id) => tickets.find((ticket) => ticket.id === id));
});

const readById =
  (site: Site, id: string): ReadReply =>
  async (_round, actor) => {
    if (!actor) throw refuseRequest('not_signed_in');
    const ticket = await findFullTicket(site, id);
    const subject = { ownerId: ticket?.userId, eventId: ticket?.eventId };
    // One refusal for both, or a stranger would learn when it is cancelled.
    if (!ticket || !can(actor, 'ticket:manage', subject)) throw refuse('ticket_not_found');
    return presentTicket(ticket);
  };

const readByLink =
  (site: Site, token: string): ReadReply =>
  async () => {
    const ticket = await findFullTicket(site, ticketIdInLink(site, token));
    if (ticket?.userId) return presentTicket(ticket);
    // A guest's, or one that is gone and has a reason to give.
    return presentTicket(await inFull(site.db.read, await openTicketLink(site, token), site.now()));
  };

/** `/tickets/{id}` for its holder and hosts, and `/tickets/open/{token}` for whoever has its link. */
export const watchTickets: Watchable = (site, { pathname }) => {
  const { id, token } = PATH.exec(pathname)?.groups ?? {};
  if (id) return readById(site, id);
  return token ? readByLink(site, token) : undefined;
};
