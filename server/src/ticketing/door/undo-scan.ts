import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { lockTicketsTo, reviseTicket } from '../tickets/revisions';
import { findFirstAdmission, presentAdmission, settleTicket } from './admissions';
import type { Admission } from './door-replies';
import { lockScan } from './lock-scan';
import { recordUndo } from './record-undo';

export interface Undo {
  scanId: string;
  undoId?: string;
}

/**
 * Takes a scan back, with its payment. It may be repeated, and may come before its scan.
 * Gives the admission by which the ticket is still used at that session, if there is one.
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
    .select(['tickets.id', 'tickets.eventId', 'tickets.voidedAt', 'checkIns.sessionId'])
    .where('checkIns.scanId', '=', scanId)
    // Of a scan's two entries, the door's counts.
    .orderBy('decidedBy')
    .executeTakeFirst();
  if (!ticket) return undefined;
  await lockTicketsTo(trx, site, ticket.eventId);
  await settleTicket(trx, ticket);
  if (isNew) {
    await reviseTicket(trx, ticket);
    await recordUndo(trx, site, scanId);
  }

  const first = await findFirstAdmission(trx, ticket, ticket.sessionId);
  if (!first || ticket.voidedAt !== null) return undefined;
  const remaining = await trx
    .selectFrom('checkIns')
    .leftJoin('users', 'users.id', 'checkIns.scannerId')
    .select(['scanId', 'scannedAt', 'sessionId', 'users.name as by'])
    .where('checkIns.id', '=', first.id)
    .executeTakeFirstOrThrow();
  return presentAdmission(remaining);
}
