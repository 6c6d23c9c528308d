import { wordStillUsed } from '@foyer-club/shared/internal/rules';
import { z } from 'zod';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { messageReply, requiredText } from '../../core/http/schemas';
import type { Site } from '../../core/site';
import { scanReply, scanVerdict } from './answer-scan';
import { admission } from './door-replies';
import { scanTicket } from './scan-ticket';
import { undoScan } from './undo-scan';

const ID_LENGTH = 100;
const NO_CODE = 'Scan or type a ticket code.';
const TIME_INVALID = 'The scan time must be an ISO instant, or milliseconds since 1970.';

const idOf = (thing: string): z.ZodString =>
  z.string(`The ${thing} id must be text of 1 to ${ID_LENGTH} characters.`).min(1).max(ID_LENGTH);

const scan = z
  .object({
    qrId: requiredText(NO_CODE).optional().describe('The QR text, or the bare code.'),
    ticketId: idOf('ticket').optional().describe('In place of qrId, to check in by hand.'),
    eventId: idOf('event').or(z.literal('')).optional().describe('The event whose door this is.'),
    scanId: idOf('scan')
      .optional()
      .describe('Unique to this scan. Sending it again gives the first answer again.'),
    scannedAt: z
      .union(
        [z.iso.datetime({ offset: true, error: TIME_INVALID }), z.int().min(0, TIME_INVALID)],
        TIME_INVALID,
      )
      .transform((time) => (typeof time === 'number' ? time : Date.parse(time)))
      .optional(),
    doorVerdict: scanVerdict.optional().describe('What the door did, if it decided by itself.'),
  })
  .refine(({ qrId, ticketId }) => qrId ?? ticketId, { path: ['qrId'], error: NO_CODE })
  .refine(({ ticketId, eventId }) => !ticketId || eventId, {
    path: ['eventId'],
    error: 'A check-in by hand must name its event.',
  });

export function addScanRoutes(api: App, site: Site): void {
  api.post(
    '/tickets/scan',
    {
      config: { access: 'door:scan' },
      schema: {
        operationId: 'scanTicket',
        summary: 'Check a ticket in, or report what an offline door did. Every verdict is a 200',
        body: scan,
        response: { 200: scanReply },
      },
    },
    (request) => site.db.write((trx) => scanTicket(trx, site, actorOf(request).id, request.body)),
  );

  api.post(
    '/tickets/undoScan',
    {
      config: { access: 'door:scan' },
      schema: {
        operationId: 'undoScan',
        summary: 'Take a scan back, with its payment. It may be repeated, or come before its scan',
        body: z.object({ scanId: idOf('scan'), undoId: idOf('undo').optional() }),
        response: {
          200: messageReply.extend({
            stillUsed: admission
              .optional()
              .describe('Another admission of the same ticket, which now counts.'),
          }),
        },
      },
    },
    async (request) => {
      const stillUsed = await site.db.write((trx) =>
        undoScan(trx, site, actorOf(request).id, request.body),
      );
      const message = stillUsed ? wordStillUsed(stillUsed.by) : 'The check-in is undone.';
      return { success: true as const, message, stillUsed };
    },
  );
}
