import { DOOR_ROLES } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { actorOf } from '../http/access';
import type { App } from '../http/app-type';
import { requiredText } from '../http/schemas';
import type { Site } from '../site';
import { scanReply } from './answer-scan';
import { scanTicket } from './scan-ticket';

const SCAN_ID_LENGTH = 100;
const TIME_INVALID = 'The scan time must be an ISO instant, or milliseconds since 1970.';

const scan = z.object({
  qrId: requiredText('Scan or type a ticket code.').describe('The QR text, or the bare code.'),
  eventId: z.string().optional().describe('The event whose door this is.'),
  scanId: z
    .string(`The scan id must be text of 1 to ${SCAN_ID_LENGTH} characters.`)
    .min(1)
    .max(SCAN_ID_LENGTH)
    .optional()
    .describe('Unique to this scan. Sending it again gives the first answer again.'),
  scannedAt: z
    .union(
      [z.iso.datetime({ offset: true, error: TIME_INVALID }), z.int().min(0, TIME_INVALID)],
      TIME_INVALID,
    )
    .transform((time) => (typeof time === 'number' ? time : Date.parse(time)))
    .optional(),
});

export function addDoorRoutes(api: App, site: Site): void {
  api.post(
    '/tickets/scan',
    {
      config: { access: DOOR_ROLES },
      schema: {
        operationId: 'scanTicket',
        summary: 'Check a ticket in. Every verdict is a 200',
        body: scan,
        response: { 200: scanReply },
      },
    },
    (request) => scanTicket(site, actorOf(request).id, request.body),
  );
}
