import { z } from 'zod';
import { ownerInPath } from '../../core/http/subjects';
import { clubEvent, presentEvent } from '../events/event-replies';
import { lockEvent } from '../events/find-events';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { idParams, messageReply } from '../../core/http/schemas';
import type { Site } from '../../core/site';
import { givenAnswers } from '../tickets/read-answers';
import { listPlaces } from './find-places';
import { joinLine } from './join-line';
import { leaveLine } from './leave-line';

const position = z.int().describe('1 is the next to get a seat.');

const waitlistReply = z
  .object({ success: z.literal(true), message: z.string(), position })
  .meta({ id: 'WaitlistReply' });

const waitlistPlace = z.object({ position, event: clubEvent }).meta({ id: 'WaitlistPlace' });

const waitlistPlaces = z.object({ data: z.array(waitlistPlace) }).meta({ id: 'WaitlistPlaces' });

export function addWaitlistRoutes(api: App, site: Site): void {
  api.post(
    '/events/:id/waitlist',
    {
      config: { access: 'ticket:hold' },
      schema: {
        operationId: 'joinWaitlist',
        summary: 'Join a full event’s waitlist',
        params: idParams,
        body: z.object({ answers: givenAnswers }).nullish(),
        response: { 201: waitlistReply },
      },
    },
    async (request, reply) => {
      const { params, body } = request;
      const position = await joinLine(site, actorOf(request).id, params.id, body?.answers);
      const message = `You are number ${position} on the waitlist.`;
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
        await leaveLine(trx, actorOf(request).id, event.id);
      });
      return { success: true as const, message: 'You have left the waitlist.' };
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
      return {
        data: places.map((place) => ({
          position: place.position,
          event: presentEvent(place, now),
        })),
      };
    },
  );
}
