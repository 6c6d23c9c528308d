import { shortPath } from '@foyer-club/shared/internal/rules';
import QRCode from 'qrcode';
import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import { idParams } from '../../core/http/schemas';
import { eventInPath } from '../../core/http/subjects';
import type { Site } from '../../core/site';
import { withModules } from './event-modules';
import { clubEvent, presentEvent } from './event-replies';
import { getEvent } from './find-events';

const eventSharing = z
  .object({
    event: clubEvent,
    address: z.string().describe('The short address, to be read and typed.'),
    link: z.string().describe('The short address, marked as a shared link.'),
    qrCode: z
      .object({ size: z.int(), path: z.string() })
      .describe('The short address, marked as a poster: an SVG path on a square, with its margin.'),
    registrations: z
      .object({ poster: z.int(), link: z.int(), site: z.int() })
      .describe('How people came, with those who cancelled since and without walk-ins.'),
  })
  .meta({ id: 'EventSharing' });

const QUIET_MODULES = 4;

/** As an outline, so that it is sharp at any size. */
function traceQrCode(text: string): { size: number; path: string } {
  const { size, data } = QRCode.create(text).modules;
  const squares = Array.from(data, (isDark, at) =>
    isDark
      ? `M${(at % size) + QUIET_MODULES} ${Math.floor(at / size) + QUIET_MODULES}h1v1h-1z`
      : '',
  );
  return { size: size + 2 * QUIET_MODULES, path: squares.join('') };
}

export function addSharingRoute(api: App, site: Site): void {
  api.get(
    '/events/:id/sharing',
    {
      config: { access: 'event:manage', subject: eventInPath('id') },
      schema: {
        operationId: 'getEventSharing',
        summary: 'An event’s link and poster QR, and how many registered through each',
        params: idParams,
        response: { 200: eventSharing },
      },
    },
    async ({ params }) => {
      const event = await getEvent(site.db.read, params.id);
      const origin = site.settings.PUBLIC_URL;
      return {
        event: await withModules(site.db.read, presentEvent(event, site.now())),
        address: new URL(origin).host + shortPath(event.slug),
        link: origin + shortPath(event.slug, 'link'),
        qrCode: traceQrCode(origin + shortPath(event.slug, 'poster')),
        registrations: { poster: event.viaPoster, link: event.viaLink, site: event.viaSite },
      };
    },
  );
}
