import { FIRST_TICKET_TYPE } from '@foyer-club/shared/internal/rules';
import type { Via } from '@foyer-club/shared/internal/rules';
import { newId } from '../../core/database/new-id';
import type { Transaction } from '../../core/database/open-database';
import { recordEach } from '../../core/journal/record';
import { queueMails } from '../../core/mail/queue-mail';
import { randomHex } from '../../core/random-hex';
import type { Site } from '../../core/site';
import { takeSeats } from '../events/seats';
import type { EventRow } from '../events/tables';
import type { Price } from './agreed-price';
import { readNextRevision } from './revisions';
import type { TicketRow, TicketSource } from './tables';
import { ticketMail } from './ticket-mail';

export interface Holder extends Pick<TicketRow, 'userId' | 'holderName' | 'answers'> {
  /** Where the ticket is mailed to. A walk-in has no address. */
  email?: string;
  /** That of the page on which they registered. Their account's own comes first. */
  language?: string;
  /** The event's, unless given. */
  price?: Price;
  /** Counted on the event, and not stored. Somebody who never registered has none. */
  via?: Via;
}

export type NewTicket = Omit<TicketRow, 'checkInId' | 'voidedAt'>;

const random128Bits = (): string => randomHex(16);

/**
 * The one way in which a ticket comes to be: takes a seat at a locked event for each holder, stores
 * their tickets and queues their mail. Gives the tickets in the holders' order, and the event as it
 * is afterwards. The database refuses more tickets than there are seats, and a second for one person.
 */
export async function issueTickets(
  trx: Transaction,
  site: Site,
  event: EventRow,
  source: TicketSource,
  holders: Holder[],
): Promise<{ tickets: NewTicket[]; event: EventRow }> {
  const after = await takeSeats(trx, event, holders, { heldBackToo: source === 'walk-in' });
  const revision = await readNextRevision(trx, event.id);
  const tickets = holders.map(({ userId, holderName, answers, price = event }) => ({
    id: newId(),
    eventId: event.id,
    userId,
    holderName,
    answers,
    source,
    ticketTypeId: FIRST_TICKET_TYPE,
    guestOf: null,
    code: random128Bits(),
    qrCode: `${random128Bits()}.png`,
    priceMinor: price.priceMinor,
    currency: price.currency,
    revision,
    createdAt: site.now(),
  }));
  await trx.insertInto('tickets').values(tickets).execute();
  await recordEach(
    trx,
    site,
    'ticket.issued',
    tickets.map(({ id }) => id),
  );

  const mails = tickets.flatMap(({ id: ticketId }, index) => {
    const { email: to, language } = holders[index] ?? {};
    const payload = { ticketId, fromWaitlist: source === 'waitlist' };
    return to ? [{ to, payload, language }] : [];
  });
  await queueMails(trx, site, ticketMail, mails);
  return { tickets, event: after };
}
