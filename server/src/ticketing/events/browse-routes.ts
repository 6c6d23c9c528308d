import { EVENT_MESSAGES, EVENT_TYPES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { actorOf, viewerOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { countReply, idParams, pageNumber, pageSize } from '../../core/http/schemas';
import { can } from '../../core/policies/can';
import type { Site } from '../../core/site';
import { findTicketOf } from '../tickets/find-tickets';
import { eachWithModules, withModules } from './event-modules';
import {
  closestEventReply,
  eventList,
  eventPage,
  eventReply,
  presentEvent,
  presentEventWithLink,
  presentEventInFull,
} from './event-replies';
import {
  countEvents,
  findNextEvent,
  getEventFor,
  listEvents,
  listEventsWithDoors,
} from './find-events';

const STATUSES = ['all', 'open', 'closed'] as const;
const statusInvalid = (): string => t('The status must be all, open or closed.');

const typeQuery = z.object({
  eventType: z
    .enum([...EVENT_TYPES, 'all', ''], { error: EVENT_MESSAGES.typeInvalid })
    .transform((type) => (type === 'all' || type === '' ? undefined : type))
    .optional(),
});

const listQuery = typeQuery.extend({
  status: z
    .enum([...STATUSES, ''], { error: statusInvalid })
    .transform((status) => status || undefined)
    .optional(),
});

export function addBrowseRoutes(api: App, site: Site): void {
  api.get(
    '/events/all/:page/:size',
    {
      config: { access: 'anyone', cached: true },
      schema: {
        operationId: 'listEvents',
        summary: 'A page of events: coming ones soonest first, then past ones latest first',
        params: z.object({ page: pageNumber, size: pageSize }),
        querystring: listQuery,
        response: { 200: eventPage },
      },
    },
    async ({ params, query }) => {
      const [events, total] = await Promise.all([
        listEvents(site, query, params),
        countEvents(site, query),
      ]);
      const shown = events.map((event) => presentEvent(event, site.now()));
      return { data: await eachWithModules(site.db.read, shown), total };
    },
  );

  api.get(
    '/events/count/:status',
    {
      config: { access: 'anyone', cached: true },
      schema: {
        operationId: 'countEvents',
        summary: 'How many events there are',
        params: z.object({ status: z.enum(STATUSES, { error: statusInvalid }) }),
        querystring: typeQuery,
        response: { 200: countReply },
      },
    },
    async ({ params, query }) => ({ count: await countEvents(site, { ...params, ...query }) }),
  );

  api.get(
    '/events/closestEvent',
    {
      config: { access: 'anyone', cached: true },
      schema: {
        operationId: 'getClosestEvent',
        summary: 'The next event to start, or to have a session',
        querystring: typeQuery,
        response: { 200: closestEventReply },
      },
    },
    async ({ query }) => {
      const event = await findNextEvent(site, query);
      return event
        ? withModules(site.db.read, presentEvent(event, site.now()))
        : { message: t('There are no upcoming events.') };
    },
  );

  api.get(
    '/events/getEventsForScanner',
    {
      config: { access: 'door:scan', subject: 'left to the handler' },
      schema: {
        operationId: 'listEventsForScanner',
        summary: 'In-person events, from those that ended in the last day onward',
        response: { 200: eventList },
      },
    },
    async (request) => {
      const events = (await listEventsWithDoors(site)).filter(({ id }) =>
        can(actorOf(request), 'door:scan', { eventId: id }),
      );
      const shown = events.map((event) => presentEvent(event, site.now()));
      return { data: await eachWithModules(site.db.read, shown) };
    },
  );

  api.get(
    '/events/:id',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'getEvent',
        summary: 'One event, with its meeting link for its hosts and ticket holders',
        params: idParams,
        response: { 200: eventReply },
      },
    },
    async (request) => {
      const viewer = await viewerOf(site, request);
      const event = await getEventFor(site, viewer, request.params.id);
      if (viewer && can(viewer, 'event:manage', { eventId: event.id })) {
        return { data: await withModules(site.db.read, presentEventInFull(event, site.now())) };
      }
      const isInvited = viewer && (await findTicketOf(site.db.read, viewer.id, event.id));
      const shown = (isInvited ? presentEventWithLink : presentEvent)(event, site.now());
      return { data: await withModules(site.db.read, shown) };
    },
  );
}
