import { writeTicketText } from '@foyer-club/shared/internal/rules';
import QRCode from 'qrcode';
import sharp from 'sharp';
import { createMemory } from '../../core/memory';
import type { TicketRow } from './tables';

const PIXELS_PER_MODULE = 12;
const QUIET_MODULES = 4;

// A new ticket's picture is wanted three times: on the screen, for offline use and in the mail.
const drawn = createMemory<Buffer>({ mostBytes: 2 ** 21, bytesOf: ({ length }) => length });

/** A ticket's QR as a PNG. The white margin is part of the image, so it scans on any background. */
export function drawQrCode({
  eventId,
  code,
}: Pick<TicketRow, 'eventId' | 'code'>): Promise<Buffer> {
  const text = writeTicketText(eventId, code);
  return drawn.recall(text, () => draw(text));
}

function draw(text: string): Promise<Buffer> {
  const { modules } = QRCode.create(text, { errorCorrectionLevel: 'M' });
  const greys = modules.data.map((isDark) => (isDark ? 0 : 255));
  const margin = QUIET_MODULES * PIXELS_PER_MODULE;

  // qrcode's own PNG writer would hold up every other request. sharp works off the main thread.
  return sharp(greys, { raw: { width: modules.size, height: modules.size, channels: 1 } })
    .resize({ width: modules.size * PIXELS_PER_MODULE, kernel: 'nearest' })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background: 'white' })
    .toColourspace('b-w')
    .png()
    .toBuffer();
}
