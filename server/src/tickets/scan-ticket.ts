import { readTicketText } from '@foyer-club/shared/rules';
import { isUniqueViolation } from '../database/dialect';
import { newId } from '../database/new-id';
import type { Transaction } from '../database/open-database';
import type { Site } from '../site';
import { answerScan, type ScanReply } from './answer-scan';
import type { CheckInRow } from './tables';

export interface Scan {
  /** The QR text, or the bare code. */
  qrId: string;
  /** The event whose door this is. */
  eventId?: string;
  scanId?: string;
  scannedAt?: number;
}

type Outcome = Pick<CheckInRow, 'verdict' | 'ticketId' | 'admissionId'>;

const NOT_FOUND: Outcome = { verdict: 'notFound', ticketId: null, admissionId: null };

async function judge(trx: Transaction, scanId: string, scan: Scan): Promise<Outcome> {
  const text = readTicketText(scan.qrId);
  if (!text) return NOT_FOUND;
  const door = scan.eventId || text.eventId;

  // Of any number of simultaneous scans, this write succeeds for one.
  const unused = trx
    .updateTable('tickets')
    .set({ checkInId: scanId })
    .where('code', '=', text.code)
    .where('voidedAt', 'is', null)
    .where('checkInId', 'is', null);
  const admitted = await (door ? unused.where('eventId', '=', door) : unused)
    .returning('id')
    .executeTakeFirst();
  if (admitted) return { verdict: 'admitted', ticketId: admitted.id, admissionId: scanId };

  const ticket = await trx
    .selectFrom('tickets')
    .select(['id', 'eventId', 'checkInId'])
    .where('code', '=', text.code)
    .where('voidedAt', 'is', null)
    .executeTakeFirst();
  if (!ticket) return NOT_FOUND;
  return door && door !== ticket.eventId
    ? { verdict: 'wrongEvent', ticketId: ticket.id, admissionId: null }
    : { verdict: 'alreadyUsed', ticketId: ticket.id, admissionId: ticket.checkInId };
}

/** Logs a scan with its verdict, and answers from the log. */
export async function scanTicket(site: Site, scannerId: string, scan: Scan): Promise<ScanReply> {
  const id = scan.scanId ?? newId();
  const receivedAt = site.now();
  const scannedAt = Math.min(scan.scannedAt ?? receivedAt, receivedAt);
  try {
    await site.db.write(async (trx) => {
      const outcome = await judge(trx, id, scan);
      await trx
        .insertInto('checkIns')
        .values({ id, scannerId, scannedAt, receivedAt, ...outcome })
        .execute();
    });
  } catch (error) {
    // The log has this scan already. The repeat is rolled back, and the first verdict stands.
    if (!isUniqueViolation(error)) throw error;
  }
  return answerScan(site.db.read, id);
}
