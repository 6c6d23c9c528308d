import { sql, type SelectQueryBuilder } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';
import type { EventRow } from '../events/tables';
import type { TicketRow } from './tables';

const TICKET_COLUMNS = [
  'id',
  'eventId',
  'userId',
  'code',
  'qrCode',
  'priceMinor',
  'currency',
  'createdAt',
  'source',
  'ticketTypeId',
  'guestOf',
] as const;
const EVENT_COLUMNS = [
  'title',
  'startsAt',
  'endsAt',
  'eventType',
  'location',
  'meetingLink',
  'coverImage',
  'ticketTypes',
  'sessions',
  'guestsPerHolder',
] as const;

/** A ticket with what is true of its event and holder now. */
export type TicketView = Pick<TicketRow, (typeof TICKET_COLUMNS)[number] | 'holderName'> &
  Pick<EventRow, (typeof EVENT_COLUMNS)[number]> & {
    usedAt: number | null;
    eventPriceMinor: number;
    eventCurrency: string;
  };

/** For a query that joins `tickets` to `users`. Whom a host added keeps the name that they typed. */
export const presentHolderName = sql<string>`coalesce(
  case when tickets."addedAs" is null then users.name end, tickets."holderName"
)`;

export function validTickets(db: Reader): SelectQueryBuilder<Tables, 'tickets', TicketView> {
  return db
    .selectFrom('tickets')
    .innerJoin('events', 'events.id', 'tickets.eventId')
    .leftJoin('users', 'users.id', 'tickets.userId')
    .leftJoin('checkIns', 'checkIns.id', 'tickets.checkInId')
    .select(TICKET_COLUMNS.map((column) => `tickets.${column}` as const))
    .select(EVENT_COLUMNS.map((column) => `events.${column}` as const))
    .select(['events.priceMinor as eventPriceMinor', 'events.currency as eventCurrency'])
    .select([presentHolderName.as('holderName'), 'checkIns.scannedAt as usedAt'])
    .where('tickets.voidedAt', 'is', null);
}

/** A ticket that is not void, by one of its unique columns. */
export function findTicket(
  db: Reader,
  column: 'id' | 'code' | 'qrCode',
  value: string,
): Promise<TicketView | undefined> {
  return validTickets(db).where(`tickets.${column}`, '=', value).executeTakeFirst();
}

export function findTicketOf(
  db: Reader,
  userId: string,
  eventId: string,
): Promise<TicketView | undefined> {
  return validTickets(db)
    .where('tickets.userId', '=', userId)
    .where('tickets.eventId', '=', eventId)
    .executeTakeFirst();
}

export function findGuests(db: Reader, ...holdersTicketIds: string[]): Promise<TicketView[]> {
  return validTickets(db)
    .where('tickets.guestOf', 'in', holdersTicketIds)
    .orderBy('tickets.id')
    .execute();
}

export async function findHolderIds(
  db: Reader,
  eventId: string,
  among: string[],
): Promise<string[]> {
  if (among.length === 0) return [];
  const tickets = await db
    .selectFrom('tickets')
    .select('userId')
    .$narrowType<{ userId: string }>()
    .where('userId', 'in', among)
    .where('eventId', '=', eventId)
    .where('voidedAt', 'is', null)
    .execute();
  return tickets.map(({ userId }) => userId);
}
