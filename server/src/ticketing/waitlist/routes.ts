import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { ownerInPath, eventInPath } from '../../core/http/subjects';
import { findModules } from '../events/event-modules';
import { clubEvent, presentEvent } from '../events/event-replies';
import { lockEvent } from '../events/find-events';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { idParams, messageReply } from '../../core/http/schemas';
import { callerOf } from '../../core/journal/named';
import type { Site } from '../../core/site';
import { checkFiles } from '../answer-files/check-files';
import { refuse } from '../refusals';
import { priceNow, seenPrice } from '../tickets/agreed-price';
import { findTicketOf } from '../tickets/find-tickets';
import { givenVia } from '../tickets/given-via';
import { givenAnswers } from '../tickets/read-answers';
import { namedType, presentType } from '../tickets/ticket-replies';
import { checkCode, typeWish } from '../tickets/type-wish';
import { listPlaces } from './find-places';
import { joinLine } from './join-line';
import { leaveLine } from './leave-line';
import { removeWaiter } from './remove-waiter';

const position = z.int().describe('1 is the next to get a seat of their type.');

const waitlistReply = z
  .object({ success: z.literal(true), message: z.string(), position })
  .meta({ id: 'WaitlistReply' });

const waitlistPlace = z
  .object({
    position,
    ticketType: namedType.optional(),
    price: z.number().describe('What their ticket would cost, in major units.'),
    currency: z.string(),
    event: clubEvent,
  })
  .meta({ id: 'WaitlistPlace' });

const waitlistPlaces = z
  .object({
    data: z.array(waitlistPlace),
    closed: z
      .array(clubEvent)
      .describe('Events that are not over, whose line closed before their turn.'),
  })
  .meta({ id: 'WaitlistPlaces' });

export function addWaitlistRoutes(api: App, site: Site): void {
  api.post(
    '/events/:id/waitlist',
    {
      // Joining again changes nothing, and an access code is counted in a transaction before.
      config: { access: 'ticket:hold', idempotency: 'answer only' },
      schema: {
        operationId: 'joinWaitlist',
        summary: 'Join the waitlist of a full event or ticket type',
        params: idParams,
        body: z.object({ answers: givenAnswers, seenPrice, via: givenVia, ...typeWish }).nullish(),
        response: { 201: waitlistReply },
      },
    },
    async (request, reply) => {
      const { params, body } = request;
      await checkCode(site, request, params.id, body?.code);
      await checkFiles(site, actorOf(request).id, params.id, body?.answers);
      const position = await joinLine(site, actorOf(request).id, params.id, body ?? {});
      const message = t('You are number {position} on the waitlist.', { position });
      return reply.status(201).send({ success: true, message, position });
    },
  );

  api.delete(
    '/events/:id/waitlist',
    {
      config: { access: 'ticket:hold' },
      schema: {
        operationId: 'leaveWaitlist',
        summary: 'Leave an event’s waitlist',
        params: idParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      await site.db.write(async (trx) => {
        const event = await lockEvent(trx, site, request.params.id);
        const userId = actorOf(request).id;
        if (await findTicketOf(trx, userId, event.id)) throw refuse('seat_is_held');
        await leaveLine(trx, event.id, [userId]);
      });
      return { success: true as const, message: t('You have left the waitlist.') };
    },
  );

  api.delete(
    '/events/:id/waitlist/:userId',
    {
      config: { access: 'event:manage', subject: eventInPath('id') },
      schema: {
        operationId: 'removeFromWaitlist',
        summary: 'Take somebody off an event’s waitlist, and mail them',
        params: idParams.extend({ userId: z.string() }),
        response: { 200: messageReply },
      },
    },
    async (request) => {
      await removeWaiter(site, callerOf(request), request.params.id, request.params.userId);
      return { success: true as const, message: t('They are off the waitlist.') };
    },
  );

  api.get(
    '/tickets/waitlist/:userId',
    {
      config: { access: 'ticket:manage', subject: ownerInPath('userId') },
      schema: {
        operationId: 'listWaitlistPlaces',
        summary: 'Where one person is waiting for a seat (that person, or an admin)',
        params: z.object({ userId: z.string() }),
        response: { 200: waitlistPlaces },
      },
    },
    async (request) => {
      const now = site.now();
      const places = await listPlaces(site.db.read, request.params.userId, now);
      const modulesOf = await findModules(
        site.db.read,
        places.map(({ event }) => event.id),
      );
      const shown = places.map(({ position, event, ...place }) => {
        const { priceMinor, currency } = priceNow(event, place);
        const price = toMajorUnits(priceMinor, currency);
        const ticketType = presentType({ ...event, ...place });
        const awaited = { ...presentEvent(event, now), modules: modulesOf(event.id) };
        return { position, ticketType, price, currency, event: awaited };
      });
      return {
        data: shown.filter(({ event }) => !event.waitlistClosed),
        closed: shown.map(({ event }) => event).filter(({ waitlistClosed }) => waitlistClosed),
      };
    },
  );
}
