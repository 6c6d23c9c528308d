import { queueMail } from '../../core/mail/queue-mail';
import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { Seats } from '../events/seats';
import { refuse } from '../refusals';
import { lockSeats } from '../waitlist/serve-line';
import { checkPrice, priceOf, type SeenPrice } from './agreed-price';
import { checkOnSale, getType, whyNoRoom } from './choose-type';
import { findGuests, findTicket } from './find-tickets';
import { checkGuestLimit } from './guest-list';
import { issueTickets } from './issue-tickets';
import type { TicketRow } from './tables';
import { ticketMail } from './ticket-mail';

/** Mails a holder their ticket again, with the guests that it now has. */
export async function announceGuests(
  trx: Transaction,
  site: Site,
  ticketId: string,
): Promise<void> {
  const holder = await trx
    .selectFrom('tickets')
    .innerJoin('users', 'users.id', 'tickets.userId')
    .select('users.email')
    .where('tickets.id', '=', ticketId)
    .executeTakeFirst();
  if (holder)
    await queueMail(trx, site, ticketMail, holder.email, { ticketId, guestsChanged: true });
}

/** Gives a holder more guests, at their type's present price. Sale times and approval bind no host. */
export function addGuests(
  site: Site,
  { id, eventId }: Pick<TicketRow, 'id' | 'eventId'>,
  { guests, seenPrice }: { guests: { name: string }[]; seenPrice?: SeenPrice },
  { isHost }: { isHost: boolean },
): Promise<void> {
  return site.db.write(async (trx) => {
    const event = await lockSeats(trx, site, eventId);
    const ticket = await findTicket(trx, 'id', id);
    if (!ticket) throw refuse('ticket_not_found');
    if (!ticket.userId) throw refuse('guests_need_account');
    const type = getType(event, ticket.ticketTypeId);
    checkGuestLimit(event, (await findGuests(trx, id)).length + guests.length);
    if (!isHost && type.needsApproval) throw refuse('guests_need_approval');
    if (!isHost || event.endsAt <= site.now()) checkOnSale(event, type, site.now());
    if (!new Seats(event).fit(type.id, guests.length)) throw whyNoRoom(event, type, guests.length);
    checkPrice(priceOf(event, type), seenPrice);

    const asGuest = { userId: null, answers: '{}', guestOf: id, ticketTypeId: type.id };
    const holders = guests.map(({ name }) => ({ ...asGuest, holderName: name }));
    await issueTickets(trx, site, event, isHost ? 'added' : 'registration', holders);
    await announceGuests(trx, site, id);
  });
}
