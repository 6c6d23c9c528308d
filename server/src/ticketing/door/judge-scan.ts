import type { ScanVerdict } from '@foyer-club/shared/internal/rules';
import type { Transaction } from '../../core/database/open-database';
import { admitIfUnused } from '../tickets/set-admission';
import type { TicketRow } from '../tickets/tables';
import { byRank, findFirstAdmission } from './admissions';
import type { CheckInRow } from './tables';

type Entry = Pick<CheckInRow, 'id' | 'scanId' | 'eventId' | 'sessionId' | 'claimedAt'>;
type Ticket = Pick<TicketRow, 'id' | 'eventId'>;
type Answer = Pick<CheckInRow, 'answer' | 'admissionId'>;

const NOT_FOUND: Answer = { answer: 'notFound', admissionId: null };

/** Why a ticket would be refused. With `alreadyUsed` and no admission, nothing speaks against it. */
async function judgeByState(trx: Transaction, entry: Entry, ticket: Ticket): Promise<Answer> {
  const { voidedAt, checkInId } = await trx
    .selectFrom('tickets')
    .select(['voidedAt', 'checkInId'])
    .where('id', '=', ticket.id)
    .executeTakeFirstOrThrow();
  if (voidedAt !== null) return NOT_FOUND;
  if (entry.eventId !== ticket.eventId) return { answer: 'wrongEvent', admissionId: null };
  if (entry.sessionId === null) return { answer: 'alreadyUsed', admissionId: checkInId };
  const first = await findFirstAdmission(trx, ticket, entry.sessionId);
  return { answer: 'alreadyUsed', admissionId: first?.id ?? null };
}

/** Decides for a door that is waiting. */
export async function judgeLive(trx: Transaction, entry: Entry, ticket?: Ticket): Promise<Answer> {
  if (!ticket) return NOT_FOUND;

  const admitted: Answer = { answer: 'admitted', admissionId: entry.id };
  if (entry.eventId === ticket.eventId && (await admitIfUnused(trx, ticket, entry.id)))
    return admitted;

  const found = await judgeByState(trx, entry, ticket);
  return found.answer === 'alreadyUsed' && found.admissionId === null ? admitted : found;
}

/** Answers a door that has decided by itself: a refusal stands, and an admission may not count. */
export async function judgeSynced(
  trx: Transaction,
  entry: Entry,
  doorVerdict: ScanVerdict,
  ticket?: Ticket,
): Promise<Answer> {
  const found = ticket ? await judgeByState(trx, entry, ticket) : NOT_FOUND;
  if (doorVerdict !== 'admitted') {
    return doorVerdict === found.answer ? found : { answer: doorVerdict, admissionId: null };
  }
  if (!ticket || found.answer !== 'alreadyUsed') return found;

  const first = await findFirstAdmission(trx, ticket, entry.sessionId);
  return first && byRank(first, entry) < 0 ? found : { answer: 'admitted', admissionId: entry.id };
}
