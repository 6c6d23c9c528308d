import { readTicketText, type ScanVerdict } from '@foyer-club/shared/internal/rules';
import { newId } from '../../core/database/new-id';
import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import type { EventRow } from '../events/tables';
import { lockTicketsTo, reviseTicket } from '../tickets/revisions';
import type { TicketRow } from '../tickets/tables';
import { findPayingAdmission, settleTicket } from './admissions';
import { answerScan, type ScanReply } from './answer-scan';
import { chooseSession } from './choose-session';
import { judgeLive, judgeSynced } from './judge-scan';
import { lockScan } from './lock-scan';
import { recordUndo } from './record-undo';
import type { CheckInRow } from './tables';

export interface Scan {
  /** The QR text, or the bare code. */
  qrId?: string;
  /** In place of `qrId`, for a check-in by hand. */
  ticketId?: string;
  /** The event whose door this is. */
  eventId?: string;
  /** By default the one nearest the scan's time. */
  sessionId?: string;
  scanId?: string;
  scannedAt?: number;
  /** What the door did, if it decided by itself. */
  doorVerdict?: ScanVerdict;
}

interface Subject {
  /** It may be void. */
  ticket?: Pick<TicketRow, 'id' | 'eventId'>;
  eventId: string | null;
}

export async function identify(
  trx: Transaction,
  { qrId, ticketId, eventId }: Scan,
): Promise<Subject> {
  const text = readTicketText(qrId ?? '');
  const ticket = await trx
    .selectFrom('tickets')
    .select(['id', 'eventId'])
    .where(ticketId ? 'id' : 'code', '=', ticketId ?? text?.code ?? '')
    .executeTakeFirst();
  return { ticket, eventId: eventId || text?.eventId || ticket?.eventId || null };
}

function findDoor(
  trx: Transaction,
  eventId: string | null,
): Promise<Pick<EventRow, 'sessions'> | undefined> {
  return trx.selectFrom('events').select('sessions').where('id', '=', eventId).executeTakeFirst();
}

/** A scan id is logged once, and once more only to say what the door did with that same ticket. */
async function isRepeat(
  trx: Transaction,
  { scanId, decidedBy, ticketId }: Pick<CheckInRow, 'scanId' | 'decidedBy' | 'ticketId'>,
): Promise<boolean> {
  const logged = await trx
    .selectFrom('checkIns')
    .select(['decidedBy', 'ticketId'])
    .where('scanId', '=', scanId)
    .execute();
  return logged.some(
    (entry) => decidedBy === 'server' || entry.decidedBy === 'door' || entry.ticketId !== ticketId,
  );
}

/** Logs a scan or a check-in by hand, settles its ticket, and answers from the log. */
export async function scanTicket(
  trx: Transaction,
  site: Site,
  scannerId: string,
  { doorVerdict, scanId = newId(), ...scan }: Scan,
): Promise<ScanReply> {
  await lockScan(trx, site, scannerId, scanId);

  const { ticket, eventId } = await identify(trx, scan);
  const receivedAt = site.now();
  const claimedAt = scan.scannedAt ?? receivedAt;
  const heard = {
    id: newId(),
    scanId,
    decidedBy: doorVerdict ? 'door' : 'server',
    eventId,
    ticketId: ticket?.id ?? null,
    scannerId,
    claimedAt,
    scannedAt: Math.min(claimedAt, receivedAt),
    receivedAt,
  } as const;
  if (await isRepeat(trx, heard)) return answerScan(trx, scanId);

  const own = ticket && (await lockTicketsTo(trx, site, ticket.eventId));
  const door = ticket?.eventId === eventId ? own : await findDoor(trx, eventId);
  const entry = { ...heard, sessionId: chooseSession(door, scan.sessionId, heard) };
  const outcome = await (doorVerdict
    ? judgeSynced(trx, entry, doorVerdict, ticket)
    : judgeLive(trx, entry, ticket));
  const verdict = doorVerdict ?? outcome.answer;
  const paidAtId =
    ticket && entry.sessionId && (await findPayingAdmission(trx, ticket, entry.sessionId));
  await trx
    .insertInto('checkIns')
    .values({ ...entry, ...outcome, verdict, paidAtId })
    .execute();
  if (ticket) await settleTicket(trx, ticket);
  // Doors are told of an admission that is not the ticket's first, too.
  if (ticket && (doorVerdict === 'admitted' || entry.sessionId)) await reviseTicket(trx, ticket);
  if (verdict === 'admitted') await recordUndo(trx, site, scanId);
  return answerScan(trx, scanId);
}
