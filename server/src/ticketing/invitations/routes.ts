import { LIMITS, plural, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { idParams, messageReply } from '../../core/http/schemas';
import { eventInPath } from '../../core/http/subjects';
import type { Site } from '../../core/site';
import { givenTypeId } from '../tickets/type-wish';
import { addPeople, previewAdding } from './add-people';
import { invitePeople, previewInviting } from './invite-people';
import { EVERY_CAUSE } from './sort-list';

const noList = (): string => t('Paste at least one email address.');

// It is not trimmed, so that its lines keep their numbers.
const list = z
  .string({ error: noList })
  .regex(/\S/, { error: noList })
  .max(LIMITS.pastedListLength, {
    error: () =>
      t('The list must be {most} characters or fewer.', { most: LIMITS.pastedListLength }),
  })
  .describe('Addresses, with or without names, in lines, between commas or in a sheet’s cells.');

const sortedList = z.object({
  people: z.array(z.object({ line: z.int(), name: z.string(), email: z.string() })),
  skipped: z.array(
    z.object({ line: z.int(), typed: z.string(), cause: z.enum(EVERY_CAUSE), message: z.string() }),
  ),
});
const preview = sortedList
  .extend({ seats: z.int().optional().describe('How many tickets of the type are left to add.') })
  .meta({ id: 'PastedList' });
const outcome = messageReply.extend(sortedList.shape);

const config = { access: 'event:manage', subject: eventInPath('id') } as const;

export function addInvitationRoutes(api: App, site: Site): void {
  api.post(
    '/events/:id/people/preview',
    {
      config: { ...config, uncounted: true },
      schema: {
        operationId: 'previewPastedList',
        summary: 'Say what inviting or adding a pasted list would do',
        params: idParams,
        body: z.object({
          action: z.enum(['invite', 'add'], {
            error: () => t('The action must be invite or add.'),
          }),
          list,
          ticketTypeId: givenTypeId,
        }),
        response: { 200: preview },
      },
    },
    ({ params, body }) =>
      body.action === 'add'
        ? previewAdding(site, params.id, body)
        : previewInviting(site, params.id, body.list),
  );

  api.post(
    '/events/:id/people/invite',
    {
      config,
      schema: {
        operationId: 'invitePeople',
        summary: 'Mail a link to an event to a pasted list',
        params: idParams,
        body: z.object({ list }),
        response: { 200: outcome },
      },
    },
    async (request) => {
      const done = await invitePeople(site, actorOf(request), request.params.id, request.body.list);
      const count = done.people.length;
      const message =
        count === 0
          ? t('Nobody in this list is left to invite.')
          : plural(
              count,
              '{count} invitation is on its way.',
              '{count} invitations are on their way.',
            );
      return { success: true as const, message, ...done };
    },
  );

  api.post(
    '/events/:id/people/add',
    {
      config,
      schema: {
        operationId: 'addPeople',
        summary: 'Give everybody in a pasted list a ticket, or nobody if seats are short',
        params: idParams,
        body: z.object({ list, ticketTypeId: givenTypeId }),
        response: { 200: outcome },
      },
    },
    async (request) => {
      const done = await addPeople(site, actorOf(request), request.params.id, request.body);
      const count = done.people.length;
      const message =
        count === 0
          ? t('Nobody in this list is left to add.')
          : plural(count, '{count} ticket is on its way.', '{count} tickets are on their way.');
      return { success: true as const, message, ...done };
    },
  );
}
