import type { Transaction } from '../../core/database/open-database';
import { nextRevision } from './revisions';
import type { TicketRow } from './tables';

/** Notes which entry of the check-in log counts for a ticket, if any. Its event must be locked. */
export async function setAdmission(
  trx: Transaction,
  { id, eventId }: Pick<TicketRow, 'id' | 'eventId'>,
  checkInId: string | null,
): Promise<void> {
  await trx
    .updateTable('tickets')
    .set({ checkInId, revision: nextRevision(eventId) })
    .where('id', '=', id)
    .where('checkInId', 'is distinct from', checkInId)
    .execute();
}

/** As `setAdmission`, for a valid and unused ticket only. Of simultaneous scans, one gets true. */
export async function admitIfUnused(
  trx: Transaction,
  { id, eventId }: Pick<TicketRow, 'id' | 'eventId'>,
  checkInId: string,
): Promise<boolean> {
  const { numUpdatedRows } = await trx
    .updateTable('tickets')
    .set({ checkInId, revision: nextRevision(eventId) })
    .where('id', '=', id)
    .where('voidedAt', 'is', null)
    .where('checkInId', 'is', null)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
