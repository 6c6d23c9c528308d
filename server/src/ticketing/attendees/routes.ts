import { z } from 'zod';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { idParams, messageReply, pageNumber } from '../../core/http/schemas';
import { eventInPath } from '../../core/http/subjects';
import { addSheetRoutes } from '../../core/sheets/add-sheet-routes';
import type { Site } from '../../core/site';
import { addWalkIn, walkIn } from './add-walk-in';
import { applicationsSheet } from './applications-sheet';
import { attendeeFilter, attendeeList } from './attendee-replies';
import { attendeesSheet } from './attendees-sheet';
import { givenSessionId } from './chosen-session';
import { givenTypeId } from '../tickets/type-wish';
import { applicationList, applicationQuery, listApplications } from './list-applications';
import { listAttendees } from './list-attendees';

export function addAttendeeRoutes(api: App, site: Site): void {
  api.get(
    '/events/:id/attendees',
    {
      config: { access: 'event:manage', subject: eventInPath('id') },
      schema: {
        operationId: 'listAttendees',
        summary: 'A page of an event’s ticket holders, or of its waitlist',
        params: idParams,
        querystring: z.object({
          filter: attendeeFilter.default('all'),
          q: z.string().default('').describe('Words from a name, an address or a phone number.'),
          ticketTypeId: givenTypeId,
          sessionId: givenSessionId.describe(
            'The session that `arrived` and `notArrived` are about.',
          ),
          page: pageNumber.default(1),
        }),
        response: { 200: attendeeList },
      },
    },
    ({ params, query }) => listAttendees(site, params.id, query),
  );

  api.post(
    '/events/:id/walkIns',
    {
      config: { access: 'event:manage', subject: eventInPath('id') },
      schema: {
        operationId: 'addWalkIn',
        summary: 'Add a walk-in to an event',
        description: 'A walk-in needs no account, and takes a free seat or else a held-back one.',
        params: idParams,
        body: walkIn,
        response: { 201: messageReply.extend({ ticketId: z.string() }) },
      },
    },
    async (request, reply) => {
      const added = await addWalkIn(site, actorOf(request), request.params.id, request.body);
      return reply.status(201).send({ success: true, ...added });
    },
  );

  addSheetRoutes(api, '/events/:id/attendees', {
    config: { access: 'event:manage', subject: eventInPath('id') },
    operationId: 'exportAttendees',
    summary: 'An event’s ticket holders',
    params: idParams,
    read: ({ id }) => attendeesSheet(site, id),
  });

  api.get(
    '/events/:id/applications',
    {
      config: { access: 'event:manage', subject: eventInPath('id') },
      schema: {
        operationId: 'listApplications',
        summary: 'A page of an event’s applications, earliest first',
        params: idParams,
        querystring: applicationQuery,
        response: { 200: applicationList },
      },
    },
    ({ params, query }) => listApplications(site.db.read, params.id, query),
  );

  addSheetRoutes(api, '/events/:id/applications', {
    config: { access: 'event:manage', subject: eventInPath('id') },
    operationId: 'exportApplications',
    summary: 'An event’s applications',
    params: idParams,
    read: ({ id }) => applicationsSheet(site, id),
  });
}
