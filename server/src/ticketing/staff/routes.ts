import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { emailField, searchQuery } from '../../accounts/users/fields';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { idParams, messageReply, pageNumber } from '../../core/http/schemas';
import { eventInPath } from '../../core/http/subjects';
import { DUTIES, type Duty } from '../../core/policies/ties';
import type { Site } from '../../core/site';
import { eachWithModules } from '../events/event-modules';
import { eventPage, presentEventInFull } from '../events/event-replies';
import { removeFromStaff, setDuty } from './change-staff';
import { listOwnEvents } from './list-own-events';
import { listStaff, staffMember } from './list-staff';

const forHosts = { access: 'event:manage', subject: eventInPath('id') } as const;
const personParams = idParams.extend({ userId: z.string() });
const dutyForm = z.object({
  role: z.enum(DUTIES, { error: () => t('The role must be host or door.') }),
});

const confirm = (duty: Duty): z.output<typeof messageReply> => ({
  success: true,
  message: duty === 'host' ? t('They are now a host.') : t('They are now door staff.'),
});

export function addStaffRoutes(api: App, site: Site): void {
  api.get(
    '/events/mine',
    {
      config: { access: 'event:manage', subject: 'left to the handler' },
      schema: {
        operationId: 'listOwnEvents',
        summary: 'A page of the events that the caller runs, with drafts and past ones',
        querystring: searchQuery.extend({ page: pageNumber.optional() }),
        response: { 200: eventPage },
      },
    },
    async (request) => {
      const { events, total } = await listOwnEvents(site, actorOf(request), request.query);
      const data = events.map((event) => ({
        ...presentEventInFull(event, site.now()),
        meetingLink: undefined,
      }));
      return { data: await eachWithModules(site.db.read, data), total };
    },
  );

  api.get(
    '/events/:id/staff',
    {
      config: forHosts,
      schema: {
        operationId: 'listStaff',
        summary: 'An event’s hosts and door staff',
        params: idParams,
        response: { 200: z.object({ data: z.array(staffMember) }) },
      },
    },
    async (request) => ({
      data: await listStaff(site.db.read, actorOf(request), request.params.id),
    }),
  );

  api.post(
    '/events/:id/staff',
    {
      config: { ...forHosts, causesMail: () => true },
      schema: {
        operationId: 'addStaff',
        summary: 'Add a host or door staff by address, with a new account if it has none',
        params: idParams,
        body: dutyForm.extend({ email: emailField() }),
        response: { 200: messageReply },
      },
    },
    async (request) => {
      const { role: duty, email } = request.body;
      await setDuty(site, actorOf(request), { eventId: request.params.id, duty, email });
      return confirm(duty);
    },
  );

  api.put(
    '/events/:id/staff/:userId',
    {
      config: { ...forHosts, causesMail: () => true },
      schema: {
        operationId: 'setStaff',
        summary: 'Make an account a host or door staff of an event',
        params: personParams,
        body: dutyForm,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      const { id: eventId, userId } = request.params;
      await setDuty(site, actorOf(request), { eventId, duty: request.body.role, userId });
      return confirm(request.body.role);
    },
  );

  api.delete(
    '/events/:id/staff/:userId',
    {
      config: forHosts,
      schema: {
        operationId: 'removeStaff',
        summary: 'Take somebody off an event’s team, from their next request',
        params: personParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      const { id: eventId, userId } = request.params;
      await removeFromStaff(site, actorOf(request), { eventId, userId });
      return { success: true as const, message: t('They are no longer on the team.') };
    },
  );
}
