import { wordStillUsed } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { messageReply, requiredText } from '../../core/http/schemas';
import type { Words } from '../../core/languages/words';
import type { Site } from '../../core/site';
import { scanReply, scanVerdict } from './answer-scan';
import { admission } from './door-replies';
import { checkOwnScan, scanAs } from './own-doors';
import { undoScan } from './undo-scan';

const ID_LENGTH = 100;
const noCode = (): string => t('Scan or type a ticket code.');
const timeInvalid = (): string =>
  t('The scan time must be an ISO instant, or milliseconds since 1970.');

const idOf = (error: Words): z.ZodString => z.string({ error }).min(1).max(ID_LENGTH);

const scan = z
  .object({
    qrId: requiredText(noCode).optional().describe('The QR text, or the bare code.'),
    ticketId: idOf(() =>
      t('The ticket id must be text of 1 to {most} characters.', { most: ID_LENGTH }),
    )
      .optional()
      .describe('In place of qrId, to check in by hand.'),
    eventId: idOf(() =>
      t('The event id must be text of 1 to {most} characters.', { most: ID_LENGTH }),
    )
      .or(z.literal(''))
      .optional()
      .describe('The event whose door this is.'),
    sessionId: idOf(() =>
      t('The session id must be text of 1 to {most} characters.', { most: ID_LENGTH }),
    )
      .optional()
      .describe('The session to admit to. By default the one nearest the scan’s time.'),
    scanId: idOf(() =>
      t('The scan id must be text of 1 to {most} characters.', { most: ID_LENGTH }),
    )
      .optional()
      .describe('Unique to this scan. Sending it again gives the first answer again.'),
    scannedAt: z
      .union(
        [
          z.iso.datetime({ offset: true, error: timeInvalid }),
          z.int().min(0, { error: timeInvalid }),
        ],
        { error: timeInvalid },
      )
      .transform((time) => (typeof time === 'number' ? time : Date.parse(time)))
      .optional(),
    doorVerdict: scanVerdict.optional().describe('What the door did, if it decided by itself.'),
  })
  .refine(({ qrId, ticketId }) => qrId ?? ticketId, { path: ['qrId'], error: noCode })
  .refine(({ ticketId, eventId }) => !ticketId || eventId, {
    path: ['eventId'],
    error: () => t('A check-in by hand must name its event.'),
  });

export function addScanRoutes(api: App, site: Site): void {
  api.post(
    '/tickets/scan',
    {
      config: { access: 'door:scan', subject: 'left to the handler' },
      schema: {
        operationId: 'scanTicket',
        summary: 'Check a ticket in, or report what an offline door did. Every verdict is a 200',
        body: scan,
        response: { 200: scanReply },
      },
    },
    (request) => site.db.write((trx) => scanAs(trx, site, actorOf(request), request.body)),
  );

  api.post(
    '/tickets/undoScan',
    {
      config: { access: 'door:scan', subject: 'left to the handler' },
      schema: {
        operationId: 'undoScan',
        summary: 'Take a scan back, with its payment. It may be repeated, or come before its scan',
        body: z.object({
          scanId: idOf(() =>
            t('The scan id must be text of 1 to {most} characters.', { most: ID_LENGTH }),
          ),
          undoId: idOf(() =>
            t('The undo id must be text of 1 to {most} characters.', { most: ID_LENGTH }),
          ).optional(),
        }),
        response: {
          200: messageReply.extend({
            stillUsed: admission
              .optional()
              .describe(
                'Another admission of the same ticket to the same session, which now counts.',
              ),
          }),
        },
      },
    },
    async (request) => {
      const stillUsed = await site.db.write(async (trx) => {
        await checkOwnScan(trx, site, actorOf(request), request.body.scanId);
        return undoScan(trx, site, actorOf(request).id, request.body);
      });
      const message = stillUsed ? wordStillUsed(stillUsed.by) : t('The check-in is undone.');
      return { success: true as const, message, stillUsed };
    },
  );
}
