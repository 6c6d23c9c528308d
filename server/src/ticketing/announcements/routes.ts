import { NOTICE_MESSAGES } from '@foyer-club/shared/internal/rules';
import { LIMITS, plural, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { idParams, messageReply, requiredText } from '../../core/http/schemas';
import { eventInPath } from '../../core/http/subjects';
import type { Site } from '../../core/site';
import { messageAttendees } from './message-attendees';

const messageForm = z.object({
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

export function addNoticeRoutes(api: App, site: Site): void {
  api.post(
    '/events/:id/message',
    {
      config: { access: 'event:manage', subject: eventInPath('id') },
      schema: {
        operationId: 'messageAttendees',
        summary: 'Mail a message to an event’s attendees',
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
