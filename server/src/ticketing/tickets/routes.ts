import { z } from 'zod';
import { fileNotFound } from '../../core/storage/send-stored-file';
import type { App } from '../../core/http/app-type';
import type { Site } from '../../core/site';
import { drawQrCode } from './draw-qr-code';
import { findTicket } from './find-tickets';
import { addLookupRoutes } from './lookup-routes';
import { addRegistrationRoutes } from './registration-routes';

export function addTicketRoutes(api: App, site: Site): void {
  addRegistrationRoutes(api, site);
  addLookupRoutes(api, site);
}

/** QR images are drawn on request, so registering writes no file and a void ticket has no image. */
export function serveQrCodes(app: App, site: Site): void {
  app.get(
    '/uploads/qrcodes/:name',
    { schema: { params: z.object({ name: z.string() }) } },
    async ({ params: { name } }, reply) => {
      const ticket = /^\w+\.png$/.test(name) && (await findTicket(site.db.read, 'qrCode', name));
      if (!ticket) throw fileNotFound();
      const image = await drawQrCode(ticket);
      // The image is the ticket, and log-out cannot wipe the browser's HTTP cache.
      return reply.type('image/png').header('cache-control', 'no-store').send(image);
    },
  );
}
