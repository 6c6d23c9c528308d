import { SCAN_MESSAGES, toMajorUnits } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { Reader } from '../database/open-database';
import { toIso } from '../events/event-replies';
import { presentHolderName } from './find-tickets';

export const scanReply = z
  .object({
    verdict: z.enum(['admitted', 'alreadyUsed', 'notFound', 'wrongEvent']),
    message: z.string(),
    scanId: z.string(),
    ticketId: z.string().optional(),
    holderName: z.string().optional(),
    eventTitle: z.string().optional().describe('The event that the ticket is for.'),
    usedAt: z.iso.datetime().optional().describe('When the holder was admitted.'),
    usedBy: z.string().optional().describe('The name of whoever admitted the holder.'),
    amountToCollect: z
      .number()
      .optional()
      .describe('In major units. Only when a priced ticket is admitted.'),
    currency: z.string().optional(),
  })
  .meta({ id: 'ScanReply' });
export type ScanReply = z.output<typeof scanReply>;

/** What the door is told about a logged scan, however often it asks. */
export async function answerScan(db: Reader, scanId: string): Promise<ScanReply> {
  const { verdict, priceMinor, currency, ...found } = await db
    .selectFrom('checkIns as scan')
    .leftJoin('tickets', 'tickets.id', 'scan.ticketId')
    .leftJoin('events', 'events.id', 'tickets.eventId')
    .leftJoin('users', 'users.id', 'tickets.userId')
    .leftJoin('checkIns as admission', 'admission.id', 'scan.admissionId')
    .leftJoin('users as scanner', 'scanner.id', 'admission.scannerId')
    .select([
      'scan.verdict',
      'scan.ticketId',
      presentHolderName.$castTo<string | null>().as('holderName'),
      'tickets.priceMinor',
      'tickets.currency',
      'events.title',
      'admission.scannedAt as usedAt',
      'scanner.name as usedBy',
    ])
    .where('scan.id', '=', scanId)
    .executeTakeFirstOrThrow();

  return {
    verdict,
    message: SCAN_MESSAGES[verdict],
    scanId,
    ticketId: found.ticketId ?? undefined,
    holderName: found.holderName ?? undefined,
    eventTitle: found.title ?? undefined,
    usedAt: found.usedAt === null ? undefined : toIso(found.usedAt),
    usedBy: found.usedBy ?? undefined,
    ...(verdict === 'admitted' && priceMinor && currency
      ? { amountToCollect: toMajorUnits(priceMinor, currency), currency }
      : {}),
  };
}
