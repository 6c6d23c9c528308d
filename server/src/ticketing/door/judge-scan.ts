import type { ScanVerdict } from '@foyer-club/shared/internal/rules';
import type { Transaction } from '../../core/database/open-database';
import { admitIfUnused } from '../tickets/set-admission';
import type { TicketRow } from '../tickets/tables';
import { byRank, findFirstAdmission } from './admissions';
import type { CheckInRow } from './tables';

type Entry = Pick<CheckInRow, 'id' | 'scanId' | 'eventId' | 'claimedAt'>;
type Ticket = Pick<TicketRow, 'id' | 'eventId'>;
type Answer = Pick<CheckInRow, 'answer' | 'admissionId'>;

const NOT_FOUND: Answer = { answer: 'notFound', admissionId: null };

async function judgeByState(trx: Transaction, entry: Entry, ticket: Ticket): Promise<Answer> {
  const { voidedAt, checkInId } = await trx
    .selectFrom('tickets')
    .select(['voidedAt', 'checkInId'])
    .where('id', '=', ticket.id)
    .executeTakeFirstOrThrow();
  if (voidedAt !== null) return NOT_FOUND;
  if (entry.eventId !== ticket.eventId) return { answer: 'wrongEvent', admissionId: null };
  return { answer: 'alreadyUsed', admissionId: checkInId };
}

/** Decides for a door that is waiting. */
export async function judgeLive(trx: Transaction, entry: Entry, ticket?: Ticket): Promise<Answer> {
  if (!ticket) return NOT_FOUND;

  const isFirst = entry.eventId === ticket.eventId && (await admitIfUnused(trx, ticket, entry.id));
  return isFirst ? { answer: 'admitted', admissionId: entry.id } : judgeByState(trx, entry, ticket);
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

  const first = await findFirstAdmission(trx, ticket);
  return first && byRank(first, entry) < 0 ? found : { answer: 'admitted', admissionId: entry.id };
}
