import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Reader } from '../../core/database/open-database';
import { byRank, standingAdmissions } from '../door/admissions';
import { storedSessionsOf } from '../events/sessions';
import type { EventRow } from '../events/tables';
import { chosenSession } from './chosen-session';

export interface Arrival {
  scanId: string;
  at: number;
}

/** Whether a row of `tickets` was admitted to a session or, if none is named, at all. */
export function hasArrived(db: Reader, event: EventRow, sessionId?: string): RawBuilder<SqlBool> {
  if (!sessionId) return sql`("checkInId" is not null)`;
  const admitted = standingAdmissions(db)
    .select('checkIns.ticketId')
    .where('checkIns.eventId', '=', event.id)
    .where('checkIns.sessionId', '=', chosenSession(event, sessionId).id)
    .where('checkIns.ticketId', 'is not', null);
  return sql`(tickets.id in ${admitted})`;
}

/** By ticket and then by session, the admission that counts. */
export async function findArrivals(
  db: Reader,
  event: EventRow,
  ticketIds: string[],
): Promise<Map<string | null, Map<string, Arrival>>> {
  const arrivals = new Map<string | null, Map<string, Arrival>>();
  if (storedSessionsOf(event).length === 0) return arrivals;
  const admissions = await standingAdmissions(db)
    .select(['ticketId', 'eventId', 'sessionId', 'scanId', 'claimedAt', 'scannedAt'])
    .where('ticketId', 'in', ticketIds)
    .execute();
  for (const { ticketId, eventId, sessionId, scanId, scannedAt } of admissions.sort(byRank)) {
    const attended = arrivals.get(ticketId) ?? new Map<string, Arrival>();
    if (eventId !== event.id || sessionId === null || attended.has(sessionId)) continue;
    arrivals.set(ticketId, attended.set(sessionId, { scanId, at: scannedAt }));
  }
  return arrivals;
}
