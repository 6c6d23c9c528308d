import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { lockTicketsTo } from '../tickets/revisions';
import { settleTicket } from './admissions';
import { lockScan } from './lock-scan';

export interface Undo {
  scanId: string;
  undoId?: string;
}

/** Takes a scan back, with its payment. It may be repeated, and may come before its scan. */
export async function undoScan(
  trx: Transaction,
  site: Site,
  scannerId: string,
  { scanId, undoId }: Undo,
): Promise<void> {
  await lockScan(trx, site, scannerId, scanId);
  await trx
    .insertInto('undos')
    .values({ scanId, undoId, scannerId, receivedAt: site.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();

  const ticket = await trx
    .selectFrom('checkIns')
    .innerJoin('tickets', 'tickets.id', 'checkIns.ticketId')
    .select(['tickets.id', 'tickets.eventId'])
    .where('checkIns.scanId', '=', scanId)
    .executeTakeFirst();
  if (!ticket) return;
  await lockTicketsTo(trx, site, ticket.eventId);
  await settleTicket(trx, ticket);
}
