import type { Ticket } from '@foyer-club/shared';
import { TIMEOUT_MS } from './tickets-api';

type Coded = Pick<Ticket, 'qrCode'>;

export const qrImageUrl = ({ qrCode }: Coded): string => `/uploads/qrcodes/${qrCode}`;

export async function downloadImage(ticket: Coded): Promise<ArrayBuffer | undefined> {
  try {
    const url = new URL(qrImageUrl(ticket), location.href);
    // eslint-disable-next-line no-restricted-globals -- A picture, and no call to the API.
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    // A wifi log-in page answers 200 too.
    const isImage = response.ok && response.headers.get('content-type') === 'image/png';
    return isImage ? await response.arrayBuffer() : undefined;
  } catch {
    return undefined;
  }
}
