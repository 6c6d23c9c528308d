// A ticket's state, as a function of the log. Nothing here looks at the order of arrival.
import { sql, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { Reader, Transaction } from '../../core/database/open-database';
import type { Tables } from '../../core/database/tables';
import { toIso } from '../../core/to-iso';
import { setAdmission } from '../tickets/set-admission';
import type { TicketRow } from '../tickets/tables';
import type { Admission } from './door-replies';
import type { CheckInRow } from './tables';

type Rank = Pick<CheckInRow, 'claimedAt' | 'scanId'>;
type TicketKey = Pick<TicketRow, 'id' | 'eventId'>;

const NOT_UNDONE = sql<SqlBool>`not exists (
  select 1 from undos where undos."scanId" = "checkIns"."scanId"
)`;
const NOT_OVERRULED = sql<SqlBool>`("checkIns"."decidedBy" = 'door' or not exists (
  select 1 from "checkIns" as door where door."scanId" = "checkIns"."scanId" and door."decidedBy" = 'door'
))`;

/** The entries that let somebody in, and still stand. */
export function standingAdmissions(db: Reader): SelectQueryBuilder<Tables, 'checkIns', object> {
  return db
    .selectFrom('checkIns')
    .where('checkIns.verdict', '=', 'admitted')
    .where(NOT_UNDONE)
    .where(NOT_OVERRULED);
}

/** Earliest first. Ties are broken here because the two databases sort text differently. */
export function byRank(a: Rank, b: Rank): number {
  return a.claimedAt - b.claimedAt || (a.scanId < b.scanId ? -1 : 1);
}

/** A ticket's standing admissions at its own event, earliest first. Each session's first counts. */
async function listAdmissions(
  db: Reader,
  ticket: TicketKey,
): Promise<(Rank & Pick<CheckInRow, 'id' | 'sessionId'>)[]> {
  const admissions = await standingAdmissions(db)
    .select(['id', 'scanId', 'eventId', 'sessionId', 'claimedAt'])
    .where('ticketId', '=', ticket.id)
    .execute();
  return admissions.filter(({ eventId }) => eventId === ticket.eventId).sort(byRank);
}

/** The admission that counts for a ticket at a session, or with none its first of all. */
export async function findFirstAdmission(
  db: Reader,
  ticket: TicketKey,
  sessionId: string | null = null,
): Promise<(Rank & Pick<CheckInRow, 'id'>) | undefined> {
  const admissions = await listAdmissions(db, ticket);
  return admissions.find((admission) => sessionId === null || admission.sessionId === sessionId);
}

/** The admission to some other session, with which a ticket's money was taken. */
export async function findPayingAdmission(
  db: Reader,
  ticket: TicketKey,
  sessionId: string,
): Promise<string | undefined> {
  return (await listAdmissions(db, ticket)).find((other) => other.sessionId !== sessionId)?.id;
}

/** Brings a ticket in line with the log. Its event must be locked. */
export async function settleTicket(trx: Transaction, ticket: TicketKey): Promise<void> {
  const checkInId = (await findFirstAdmission(trx, ticket))?.id ?? null;
  await setAdmission(trx, ticket, checkInId);
}

export function presentAdmission(row: {
  scanId: string;
  scannedAt: number;
  by: string | null;
  sessionId: string | null;
}): Admission {
  return {
    scanId: row.scanId,
    at: toIso(row.scannedAt),
    by: row.by ?? undefined,
    sessionId: row.sessionId ?? undefined,
  };
}
