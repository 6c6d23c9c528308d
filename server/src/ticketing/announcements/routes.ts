import { NOTICE_MESSAGES } from '@foyer-club/shared/internal/rules';
import { LIMITS, plural, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { idParams, messageReply, pageNumber, requiredText } from '../../core/http/schemas';
import { eventInPath } from '../../core/http/subjects';
import type { Site } from '../../core/site';
import { getEvent } from '../events/find-events';
import { audience, findAudience } from './audience';
import { listMessages, sentMessages } from './list-messages';
import { messageAttendees } from './message-attendees';

const messageForm = audience.extend({
  subject: requiredText(NOTICE_MESSAGES.subjectRequired).max(LIMITS.noticeSubjectLength, {
    error: NOTICE_MESSAGES.subjectTooLong,
  }),
  message: requiredText(NOTICE_MESSAGES.messageRequired).max(LIMITS.noticeMessageLength, {
    error: NOTICE_MESSAGES.messageTooLong,
  }),
});

function describeSending(recipients: number): string {
  if (recipients === 0) return t('Nothing was sent: no attendee of this event takes messages.');
  return plural(
    recipients,
    'Your message is on its way to {count} person.',
    'Your message is on its way to {count} people.',
  );
}

const config = { access: 'event:manage', subject: eventInPath('id') } as const;

export function addNoticeRoutes(api: App, site: Site): void {
  api.get(
    '/events/:id/audience',
    {
      config,
      schema: {
        operationId: 'countAudience',
        summary: 'How many people a message would go to',
        params: idParams,
        querystring: audience,
        response: { 200: z.object({ recipients: z.int() }) },
      },
    },
    async ({ params, query }) => {
      const event = await getEvent(site.db.read, params.id);
      return { recipients: (await findAudience(site.db.read, event, query)).size };
    },
  );

  api.get(
    '/events/:id/messages',
    {
      config,
      schema: {
        operationId: 'listSentMessages',
        summary: 'A page of the messages that were sent about an event, latest first',
        params: idParams,
        querystring: z.object({ page: pageNumber.default(1) }),
        response: { 200: sentMessages },
      },
    },
    ({ params, query }) => listMessages(site.db.read, params.id, query.page),
  );

  api.post(
    '/events/:id/message',
    {
      config: { ...config, causesMail: () => true },
      schema: {
        operationId: 'messageAttendees',
        summary: 'Mail a message to an event’s ticket holders, or to another part of its people',
        params: idParams,
        body: messageForm,
        response: { 200: messageReply.extend({ recipients: z.int() }) },
      },
    },
    async (request) => {
      const { params, body } = request;
      const recipients = await messageAttendees(site, actorOf(request), params.id, body);
      return { success: true as const, message: describeSending(recipients), recipients };
    },
  );
}
