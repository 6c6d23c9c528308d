import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';

/** For a query of `events`: how many of each one's ticket holders have arrived. */
export const ARRIVED: RawBuilder<number> = sql`(
  select count("checkInId") from tickets where "eventId" = events.id and "voidedAt" is null
)`;

/** An event's used tickets, each with the admission that counts. */
export function arrivalsAt(
  db: Reader,
  eventId: string,
): SelectQueryBuilder<Tables, 'tickets' | 'checkIns', object> {
  return db
    .selectFrom('tickets')
    .innerJoin('checkIns', 'checkIns.id', 'tickets.checkInId')
    .where('tickets.eventId', '=', eventId)
    .where('tickets.voidedAt', 'is', null);
}
