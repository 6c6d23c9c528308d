import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';
import { standingAdmissions } from './admissions';

/** For a query of `events`: how many of each one's ticket holders have arrived. */
export const ARRIVED: RawBuilder<number> = sql`(
  select count("checkInId") from tickets where "eventId" = events.id and "voidedAt" is null
)`;

/**
 * Joins a ticket to the admission that counts. That was always made at the ticket's own event, and
 * saying so spares PostgreSQL reading every other event's scans.
 */
export const IS_ITS_ADMISSION: RawBuilder<SqlBool> = sql`
  "checkIns".id = tickets."checkInId" and "checkIns"."eventId" = tickets."eventId"`;

/** An event's used tickets, each with the admission that counts. */
export function arrivalsAt(
  db: Reader,
  eventId: string,
): SelectQueryBuilder<Tables, 'tickets' | 'checkIns', object> {
  return db
    .selectFrom('tickets')
    .innerJoin('checkIns', (join) => join.on(IS_ITS_ADMISSION))
    .where('tickets.eventId', '=', eventId)
    .where('tickets.voidedAt', 'is', null);
}

/** That a valid ticket's holder came to a session, and when they were first let in. */
export interface SessionArrival {
  ticketId: string;
  sessionId: string;
  arrivedAt: number;
}

/** Who came to which session: one row for each. Narrow it by `tickets.eventId` or `tickets.id`. */
export function sessionArrivals(
  db: Reader,
): SelectQueryBuilder<Tables, 'tickets' | 'checkIns', SessionArrival> {
  return standingAdmissions(db)
    .innerJoin('tickets', 'tickets.id', 'checkIns.ticketId')
    .select(['tickets.id as ticketId', 'checkIns.sessionId'])
    .select(sql<number>`min("checkIns"."scannedAt")`.as('arrivedAt'))
    .whereRef('checkIns.eventId', '=', 'tickets.eventId')
    .where('checkIns.sessionId', 'is not', null)
    .where('tickets.voidedAt', 'is', null)
    .groupBy(['tickets.id', 'checkIns.sessionId'])
    .$narrowType<{ sessionId: string }>();
}
