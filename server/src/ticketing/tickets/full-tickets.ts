// A ticket counts as unused for its holder while some session can still admit it.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { countRows } from '../../core/database/count-rows';
import type { Reader } from '../../core/database/open-database';
import { standingAdmissions } from '../door/admissions';
import { findModules } from '../events/event-modules';
import { bySessionThenPast } from '../events/find-events';
import { sessionsOf } from '../events/sessions';
import type { EventRow } from '../events/tables';
import { findGuests, validTickets, type TicketView } from './find-tickets';
import type { NewTicket } from './issue-tickets';

export const TICKET_FILTERS = ['all', 'unused', 'used'] as const;
export type TicketFilter = (typeof TICKET_FILTERS)[number];

/** `admittedTo` has the ids of sessions. */
export type Pass = TicketView & { admittedTo: string[]; isSpent: boolean };
export type FullTicket = Pass & { guests: Pass[]; modules: string[] | undefined };

async function asPass(db: Reader, ticket: TicketView, now: number): Promise<Pass> {
  const sessions = sessionsOf(ticket);
  const isUsed = ticket.usedAt !== null;
  if (!isUsed || sessions.length === 0) return { ...ticket, admittedTo: [], isSpent: isUsed };

  const admissions = await standingAdmissions(db)
    .select('sessionId')
    .where('ticketId', '=', ticket.id)
    .execute();
  const admittedTo = admissions.flatMap(({ sessionId }) => sessionId ?? []);
  const isSpent = sessions.every(({ id, endsAt }) => endsAt <= now || admittedTo.includes(id));
  return { ...ticket, admittedTo, isSpent };
}

/** However many tickets there are, their guests take one query, and their events' modules one. */
export async function allInFull(
  db: Reader,
  tickets: TicketView[],
  now: number,
): Promise<FullTicket[]> {
  if (tickets.length === 0) return [];
  const allGuests = await findGuests(db, ...tickets.map(({ id }) => id));
  const modulesOf = await findModules(db, [...new Set(tickets.map(({ eventId }) => eventId))]);
  return Promise.all(
    tickets.map(async (ticket) => {
      const guests = allGuests.filter(({ guestOf }) => guestOf === ticket.id);
      return {
        guests: await Promise.all(guests.map((guest) => asPass(db, guest, now))),
        modules: modulesOf(ticket.eventId),
        ...(await asPass(db, ticket, now)),
      };
    }),
  );
}

export async function inFull(db: Reader, ticket: TicketView, now: number): Promise<FullTicket> {
  return (await allInFull(db, [ticket], now))[0] as FullTicket;
}

/** A ticket that was just issued, without reading it back. */
export function newInFull(
  { guests, ...ticket }: NewTicket,
  event: EventRow,
  modules: FullTicket['modules'],
): FullTicket {
  const unused = { usedAt: null, admittedTo: [], isSpent: false };
  const prices = { eventPriceMinor: event.priceMinor, eventCurrency: event.currency };
  const asNewPass = (row: typeof ticket): Pass => ({ ...event, ...prices, ...row, ...unused });
  return { ...asNewPass(ticket), guests: guests.map(asNewPass), modules };
}

interface Filter {
  /** Without it, a ticket is used from its first admission. */
  userId?: string;
  status: TicketFilter;
  /** Whether somebody's unused tickets include used ones that hold modules, until their events end. */
  withOngoing?: boolean;
}

/** Somebody's tickets that were admitted and can be again, or with `withOngoing` still hold modules. */
async function findBegun(
  db: Reader,
  userId: string,
  now: number,
  withOngoing: boolean,
): Promise<string[]> {
  const tickets = await validTickets(db)
    .where('tickets.userId', '=', userId)
    .where('tickets.checkInId', 'is not', null)
    .where(sql<SqlBool>`events."endsAt" > ${now}`)
    .execute();
  const modulesOf = await findModules(db, withOngoing ? tickets.map(({ eventId }) => eventId) : []);
  const passes = await Promise.all(tickets.map((ticket) => asPass(db, ticket, now)));
  return passes.flatMap(({ id, eventId, isSpent }) => (isSpent && !modulesOf(eventId) ? [] : id));
}

async function matching(
  db: Reader,
  { userId, status, withOngoing = false }: Filter,
  now: number,
): Promise<RawBuilder<SqlBool>[]> {
  const own = userId === undefined ? [] : [sql<SqlBool>`tickets."userId" = ${userId}`];
  if (status === 'all') return own;
  const isUnused = status === 'unused';
  const begun =
    userId === undefined ? [] : await findBegun(db, userId, now, isUnused && withOngoing);
  const byDoor = sql<SqlBool>`tickets."checkInId" ${isUnused ? sql`is null` : sql`is not null`}`;
  if (begun.length === 0) return [...own, byDoor];
  return [
    ...own,
    sql`(${byDoor} ${isUnused ? sql`or` : sql`and not`} tickets.id in (${sql.join(begun)}))`,
  ];
}

export async function listTickets(
  db: Reader,
  filter: Filter & { userId: string },
  { page, size, now }: { page: number; size: number; now: number },
): Promise<FullTicket[]> {
  const conditions = await matching(db, filter, now);
  const { order } = await bySessionThenPast(db, now);
  const tickets = await validTickets(db)
    .where((eb) => eb.and(conditions))
    .orderBy(order)
    .orderBy('tickets.id')
    .limit(size)
    .offset((page - 1) * size)
    .execute();
  return allInFull(db, tickets, now);
}

export async function countTickets(db: Reader, filter: Filter, now: number): Promise<number> {
  const conditions = await matching(db, filter, now);
  return countRows(
    db
      .selectFrom('tickets')
      .where('voidedAt', 'is', null)
      .where((eb) => eb.and(conditions)),
  );
}
