import { SCAN_MESSAGES, toMajorUnits } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { Reader } from '../../core/database/open-database';
import { wordName } from '../../core/languages/stand-ins';
import { toIso } from '../../core/to-iso';
import { ticketTypesOf } from '../events/ticket-types';
import { findTicket, presentHolderName } from '../tickets/find-tickets';

export const scanVerdict = z.enum(['admitted', 'alreadyUsed', 'notFound', 'wrongEvent']);

export const scanReply = z
  .object({
    verdict: scanVerdict,
    message: z.string(),
    scanId: z.string(),
    undone: z
      .literal(true)
      .optional()
      .describe('The admission that this answer tells of has since been undone.'),
    ticketId: z.string().optional(),
    holderName: z.string().optional(),
    ticketType: z.string().optional().describe('The name of the ticket’s type, if it has one.'),
    guestOf: z.string().optional().describe('The name of the holder who brings this guest.'),
    sessionId: z.string().optional().describe('The session that the scan went to.'),
    eventTitle: z.string().optional().describe('The event that the ticket is for.'),
    eventDate: z.iso
      .datetime()
      .optional()
      .describe('When that event starts. Only if it is another.'),
    usedAt: z.iso.datetime().optional().describe('When the holder was admitted.'),
    usedBy: z.string().optional().describe('The name of whoever admitted the holder.'),
    amountToCollect: z
      .number()
      .optional()
      .describe('In major units. Only when a priced ticket is first admitted.'),
    amountPaid: z
      .number()
      .optional()
      .describe('In major units. Only when a priced ticket was admitted before.'),
    currency: z.string().optional(),
  })
  .meta({ id: 'ScanReply' });
export type ScanReply = z.output<typeof scanReply>;

async function describeTicket(
  db: Reader,
  found: Record<'ticketTypes' | 'ticketTypeId' | 'guestOf', string | null>,
): Promise<Pick<ScanReply, 'ticketType' | 'guestOf'>> {
  const types = ticketTypesOf({ ticketTypes: found.ticketTypes ?? '[]', priceMinor: 0 });
  const holder = found.guestOf === null ? undefined : await findTicket(db, 'id', found.guestOf);
  return {
    ticketType: types.find(({ id }) => id === found.ticketTypeId)?.name || undefined,
    guestOf: holder && wordName(holder.holderName),
  };
}

/** What the door is told about a logged scan, however often it asks. */
export async function answerScan(db: Reader, scanId: string): Promise<ScanReply> {
  const { verdict, priceMinor, currency, ...found } = await db
    .selectFrom('checkIns as scan')
    .leftJoin('tickets', 'tickets.id', 'scan.ticketId')
    .leftJoin('events', 'events.id', 'tickets.eventId')
    .leftJoin('users', 'users.id', 'tickets.userId')
    .leftJoin('checkIns as admission', 'admission.id', 'scan.admissionId')
    .leftJoin('users as scanner', 'scanner.id', 'admission.scannerId')
    .leftJoin('undos', 'undos.scanId', 'admission.scanId')
    .select([
      'undos.scanId as undoneScanId',
      'scan.answer as verdict',
      'scan.ticketId',
      'scan.sessionId',
      'scan.paidAtId',
      'tickets.ticketTypeId',
      'tickets.guestOf',
      'events.ticketTypes',
      presentHolderName.$castTo<string | null>().as('holderName'),
      'tickets.priceMinor',
      'tickets.currency',
      'events.title',
      'events.startsAt',
      'admission.scannedAt as usedAt',
      'scanner.name as usedBy',
    ])
    .where('scan.scanId', '=', scanId)
    // The server has an entry only for a scan that it heard of before the door decided.
    .orderBy('scan.decidedBy', 'desc')
    .executeTakeFirstOrThrow();

  const told = { verdict, message: SCAN_MESSAGES[verdict](), scanId };
  if (verdict === 'notFound') return told;
  const price = priceMinor && currency && toMajorUnits(priceMinor, currency);

  const isPaid =
    verdict === 'admitted'
      ? found.paidAtId !== null
      : verdict === 'alreadyUsed' && found.usedAt !== null;

  return {
    ...told,
    ...(verdict === 'wrongEvent' ? {} : await describeTicket(db, found)),
    sessionId: found.sessionId ?? undefined,
    ...(found.undoneScanId === null
      ? {}
      : {
          undone: true,
          message: t('{verdict}, but that check-in has since been undone.', {
            verdict: told.message,
          }),
        }),
    ticketId: found.ticketId ?? undefined,
    holderName: found.holderName ? wordName(found.holderName) : undefined,
    eventTitle: found.title ?? undefined,
    eventDate: verdict === 'wrongEvent' && found.startsAt ? toIso(found.startsAt) : undefined,
    usedAt: found.usedAt === null ? undefined : toIso(found.usedAt),
    usedBy: found.usedBy ?? undefined,
    ...(price && verdict === 'admitted' && !isPaid ? { amountToCollect: price, currency } : {}),
    ...(price && isPaid ? { amountPaid: price, currency } : {}),
  };
}
