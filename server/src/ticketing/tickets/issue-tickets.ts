import { FIRST_TICKET_TYPE, type Via } from '@foyer-club/shared/internal/rules';
import { newId } from '../../core/database/new-id';
import type { Transaction } from '../../core/database/open-database';
import { recordEach } from '../../core/journal/record';
import { queueMails } from '../../core/mail/queue-mail';
import { randomHex } from '../../core/random-hex';
import type { Site } from '../../core/site';
import { mayHaveApplications } from '../applications/find-applications';
import { closeApplications } from '../applications/store-applications';
import { takeSeats } from '../events/seats';
import type { EventRow } from '../events/tables';
import { leaveLine } from '../waitlist/leave-line';
import { priceOf, type Price } from './agreed-price';
import { getType } from './choose-type';
import { nextRevision } from './revisions';
import type { TicketRow, TicketSource } from './tables';
import { ticketMail } from './ticket-mail';

export interface Holder extends Pick<TicketRow, 'userId' | 'holderName' | 'answers'> {
  /** The type that every event begins with, unless given. */
  ticketTypeId?: string;
  /** The names of those who come with them. Each gets a ticket of the same type and price. */
  guests?: string[];
  /** For a guest who is added later: the ticket of the holder who brings them. */
  guestOf?: string;
  /** Where the ticket is mailed to. A walk-in has no address. */
  email?: string;
  /** The address that a host typed for them. */
  addedAs?: string;
  /** That of the page on which they registered. Their account's own comes first. */
  language?: string;
  /** Their type's, unless given. */
  price?: Price;
  /** Counted on the event, and not stored. Somebody who never registered has none. */
  via?: Via;
}

type NewRow = Omit<TicketRow, 'checkInId' | 'voidedAt'>;
export type NewTicket = NewRow & { guests: NewRow[] };

// Keeps one statement within both databases' limits on parameters.
const ROWS_PER_INSERT = 1000;

/** A host's own hand reaches the seats that are held back. */
const BY_HAND: TicketSource[] = ['walk-in', 'added'];

type Keys = Pick<TicketRow, 'id' | 'code' | 'qrCode'>;

/** Gives the keys of one ticket after another. Their ids rise, so guests are listed as they were named. */
function keysFor(holders: Holder[]): () => Keys {
  const seats = holders.reduce((sum, { guests = [] }) => sum + 1 + guests.length, 0);
  const ids = Array.from({ length: seats }, newId).sort().reverse();
  return () => ({ id: ids.pop() as string, code: randomHex(16), qrCode: `${randomHex(16)}.png` });
}

function draftTicket(
  event: EventRow,
  { userId, holderName, answers, ticketTypeId = FIRST_TICKET_TYPE, ...holder }: Holder,
  shared: Pick<TicketRow, 'source' | 'revision' | 'createdAt'>,
  newKeys: () => Keys,
): NewTicket {
  const { priceMinor, currency } = holder.price ?? priceOf(event, getType(event, ticketTypeId));
  const alike = { ...shared, eventId: event.id, ticketTypeId, priceMinor, currency };
  const own = {
    ...alike,
    ...newKeys(),
    userId,
    holderName,
    answers,
    addedAs: holder.addedAs ?? null,
  };
  const asGuest = { ...alike, userId: null, answers: '{}', addedAs: null, guestOf: own.id };
  const guests = holder.guests?.map((name) => ({ ...asGuest, ...newKeys(), holderName: name }));
  return { ...own, guestOf: holder.guestOf ?? null, guests: guests ?? [] };
}

/** One statement reads both the next revision, and who of these cancelled a ticket here before. */
async function readHistory(
  trx: Transaction,
  eventId: string,
  holders: Holder[],
): Promise<{ revision: number; returning: Set<string | null> }> {
  const userIds = holders.map(({ userId }) => userId ?? '');
  const rows = await trx
    .selectFrom('events')
    .leftJoin('tickets', (join) =>
      join
        .onRef('tickets.eventId', '=', 'events.id')
        .on('tickets.userId', 'in', userIds)
        .on('tickets.voidedAt', 'is not', null),
    )
    .select([nextRevision(eventId).as('revision'), 'tickets.userId'])
    .where('events.id', '=', eventId)
    .execute();
  return { revision: rows[0]?.revision ?? 1, returning: new Set(rows.map(({ userId }) => userId)) };
}

async function store(trx: Transaction, site: Site, rows: NewRow[]): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    const some = rows.slice(start, start + ROWS_PER_INSERT);
    await trx.insertInto('tickets').values(some).execute();
    await recordEach(
      trx,
      site,
      'ticket.issued',
      some.map(({ id }) => id),
    );
  }
}

/**
 * The one way in which a ticket comes to be: takes a seat at a locked event for each holder and
 * guest, or refuses them all with the numbers. It stores their tickets, ends their wait in the line
 * or for approval, and queues their mail. Gives the tickets in the holders' order, and the event as
 * it is afterwards. The database refuses a second ticket for one person.
 */
export async function issueTickets(
  trx: Transaction,
  site: Site,
  event: EventRow,
  source: TicketSource,
  holders: Holder[],
): Promise<{ tickets: NewTicket[]; event: EventRow }> {
  const { revision, returning } = await readHistory(trx, event.id, holders);
  const shared = { source, revision, createdAt: site.now() };
  const newKeys = keysFor(holders);
  const tickets = holders.map((holder) => draftTicket(event, holder, shared, newKeys));
  const rows = tickets.flatMap(({ guests, ...own }) => [own, ...guests]);

  const userIds = holders.flatMap(({ userId }) => userId ?? []);
  if (userIds.length > 0) {
    if (event.waiting > 0) await leaveLine(trx, event.id, userIds);
    if (mayHaveApplications(event)) await closeApplications(trx, site, event.id, userIds);
  }
  const after = await takeSeats(trx, event, rows, {
    heldBackToo: BY_HAND.includes(source),
    vias: holders.flatMap(({ userId, via }) => (via && !returning.has(userId) ? via : [])),
  });
  await store(trx, site, rows);

  const mails = tickets.flatMap(({ id: ticketId }, index) => {
    const { email: to, language } = holders[index] ?? {};
    return to ? [{ to, payload: { ticketId }, language }] : [];
  });
  await queueMails(trx, site, ticketMail, mails);
  return { tickets, event: after };
}
