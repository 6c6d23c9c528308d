import { findUser } from '../../accounts/users/find-user';
import { nameAccount, type Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { announceGuests } from './add-guests';
import { findGuests, findTicket, type TicketView } from './find-tickets';
import { lockTicketsTo } from './revisions';
import { announceCancelledTicket, cancelTicket } from './void-tickets';

/** Cancels an unused ticket at somebody's wish: a holder's with all its guests, or one guest's. */
export function giveBack(site: Site, by: Named, { id, eventId }: TicketView): Promise<void> {
  return site.db.write(async (trx) => {
    await lockTicketsTo(trx, site, eventId);
    const ticket = await findTicket(trx, 'id', id);
    if (!ticket) throw refuse('ticket_not_found');
    if (ticket.usedAt !== null) throw refuse('ticket_used');
    // That would erase a no-show.
    if (ticket.endsAt <= site.now()) throw refuse('ticket_event_over');
    // Otherwise one person could bring in any number, by cancelling and registering again.
    const admitted = (await findGuests(trx, id)).find(({ usedAt }) => usedAt !== null);
    if (admitted) throw refuse('guest_admitted', { name: admitted.holderName });
    await cancelTicket(trx, site, ticket);

    // A guest's entry names their holder, with whose account it is erased.
    const held = (ticket.guestOf && (await findTicket(trx, 'id', ticket.guestOf))) || ticket;
    const holder = await findUser(trx, held.userId ?? '');
    await record(trx, site, ticket.guestOf ? 'ticket.guestRemoved' : 'ticket.cancelled', {
      by,
      subject: { id, name: ticket.title },
      person: holder ? nameAccount(holder) : { name: held.holderName },
    });
    if (ticket.guestOf) await announceGuests(trx, site, ticket.guestOf);
    else await announceCancelledTicket(trx, site, id);
  });
}
