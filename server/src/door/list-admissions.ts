import type { Reader } from '../database/open-database';
import { presentHolderName } from '../tickets/find-tickets';
import { byRank, standingAdmissions } from './admissions';
import type { CheckInRow } from './tables';

/** Somebody who was let in. What it says of the ticket is null when the code was unknown. */
export interface Admission extends Pick<
  CheckInRow,
  'scanId' | 'ticketId' | 'scannerId' | 'claimedAt' | 'scannedAt'
> {
  /** Whether it is the one that used a valid ticket. */
  counted: boolean;
  scannerName: string | null;
  holderName: string | null;
  ticketEventId: string | null;
  voidedAt: number | null;
  priceMinor: number | null;
  currency: string | null;
}

/** Every admission at an event's doors that was not undone, earliest first. */
export async function listAdmissions(db: Reader, eventId: string): Promise<Admission[]> {
  const rows = await standingAdmissions(db)
    .leftJoin('tickets', 'tickets.id', 'checkIns.ticketId')
    .leftJoin('users', 'users.id', 'tickets.userId')
    .leftJoin('users as scanner', 'scanner.id', 'checkIns.scannerId')
    .select(['checkIns.id', 'scanId', 'ticketId', 'scannerId', 'claimedAt', 'scannedAt'])
    .select(['tickets.eventId as ticketEventId', 'checkInId', 'voidedAt', 'priceMinor', 'currency'])
    .select([
      'scanner.name as scannerName',
      presentHolderName.$castTo<string | null>().as('holderName'),
    ])
    .where('checkIns.eventId', '=', eventId)
    .execute();
  return rows
    .sort(byRank)
    .map((row) => ({ ...row, counted: row.id === row.checkInId && row.voidedAt === null }));
}
