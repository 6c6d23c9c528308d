import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { countRows } from '../../core/database/count-rows';
import type { Reader } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';
import { comingThenPast } from '../events/find-events';
import type { EventRow } from '../events/tables';
import type { TicketRow } from './tables';

export const TICKET_FILTERS = ['all', 'unused', 'used'] as const;
export type TicketFilter = (typeof TICKET_FILTERS)[number];

const MATCHES: Record<TicketFilter, RawBuilder<SqlBool>> = {
  all: sql`true`,
  unused: sql`tickets."checkInId" is null`,
  used: sql`tickets."checkInId" is not null`,
};

const TICKET_COLUMNS = [
  'id',
  'eventId',
  'userId',
  'code',
  'qrCode',
  'priceMinor',
  'currency',
  'createdAt',
] as const;
const EVENT_COLUMNS = [
  'title',
  'startsAt',
  'endsAt',
  'eventType',
  'location',
  'meetingLink',
  'coverImage',
] as const;

/** A ticket with what is true of its event and holder now. */
export type TicketView = Pick<TicketRow, (typeof TICKET_COLUMNS)[number] | 'holderName'> &
  Pick<EventRow, (typeof EVENT_COLUMNS)[number]> & { usedAt: number | null };

/** For a query that joins `tickets` to `users`. */
export const presentHolderName = sql<string>`coalesce(users.name, tickets."holderName")`;

function validTickets(db: Reader): SelectQueryBuilder<Tables, 'tickets', TicketView> {
  return db
    .selectFrom('tickets')
    .innerJoin('events', 'events.id', 'tickets.eventId')
    .leftJoin('users', 'users.id', 'tickets.userId')
    .leftJoin('checkIns', 'checkIns.id', 'tickets.checkInId')
    .select(TICKET_COLUMNS.map((column) => `tickets.${column}` as const))
    .select(EVENT_COLUMNS.map((column) => `events.${column}` as const))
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

export function listTickets(
  db: Reader,
  { userId, status }: { userId: string; status: TicketFilter },
  { page, size, now }: { page: number; size: number; now: number },
): Promise<TicketView[]> {
  return validTickets(db)
    .where('tickets.userId', '=', userId)
    .where(MATCHES[status])
    .orderBy(comingThenPast(now))
    .orderBy('tickets.id')
    .limit(size)
    .offset((page - 1) * size)
    .execute();
}

export function countTickets(
  db: Reader,
  { userId, status }: { userId?: string; status: TicketFilter },
): Promise<number> {
  const tickets = db.selectFrom('tickets').where('voidedAt', 'is', null).where(MATCHES[status]);
  return countRows(userId === undefined ? tickets : tickets.where('userId', '=', userId));
}
