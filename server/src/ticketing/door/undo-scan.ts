import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { lockTicketsTo, reviseTicket } from '../tickets/revisions';
import { settleTicket, presentAdmission } from './admissions';
import { arrivalsAt } from './arrivals';
import type { Admission } from './door-replies';
import { lockScan } from './lock-scan';
import { recordUndo } from './record-undo';

export interface Undo {
  scanId: string;
  undoId?: string;
}

/**
 * Takes a scan back, with its payment. It may be repeated, and may come before its scan.
 * Gives the admission by which the ticket is still used, if there is one.
 */
export async function undoScan(
  trx: Transaction,
  site: Site,
  scannerId: string,
  { scanId, undoId }: Undo,
): Promise<Admission | undefined> {
  await lockScan(trx, site, scannerId, scanId);
  const { numInsertedOrUpdatedRows: isNew } = await trx
    .insertInto('undos')
    .values({ scanId, undoId, scannerId, receivedAt: site.now() })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();

  const ticket = await trx
    .selectFrom('checkIns')
    .innerJoin('tickets', 'tickets.id', 'checkIns.ticketId')
    .select(['tickets.id', 'tickets.eventId'])
    .where('checkIns.scanId', '=', scanId)
    .executeTakeFirst();
  if (!ticket) return undefined;
  await lockTicketsTo(trx, site, ticket.eventId);
  await settleTicket(trx, ticket);
  if (isNew) {
    await reviseTicket(trx, ticket);
    await recordUndo(trx, site, scanId);
  }

  const remaining = await arrivalsAt(trx, ticket.eventId)
    .leftJoin('users', 'users.id', 'checkIns.scannerId')
    .select(['scanId', 'scannedAt', 'users.name as by'])
    .where('tickets.id', '=', ticket.id)
    .executeTakeFirst();
  return remaining && presentAdmission(remaining);
}
