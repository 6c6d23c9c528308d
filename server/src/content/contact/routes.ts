import { CONTACT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import { networkOf } from '../../core/http/rate-limit';
import { idParams, messageReply, pageNumber } from '../../core/http/schemas';
import { callerOf } from '../../core/journal/named';
import type { Site } from '../../core/site';
import { contactForm, contactMessagePage, contactMessageReply } from './contact-schemas';
import { deleteMessage, listMessages, markMessage } from './inbox';
import { receiveMessage } from './receive-message';

export function addContactRoutes(api: App, site: Site): void {
  api.post(
    '/contact',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'sendContactMessage',
        summary: 'Send the admins a message',
        body: contactForm,
        response: { 201: messageReply },
      },
    },
    async (request, reply) => {
      await receiveMessage(site, request.body, networkOf(request));
      return reply.status(201).send({ success: true, message: CONTACT_MESSAGES.sent() });
    },
  );

  api.get(
    '/contact/all/:page',
    {
      config: { access: 'inbox:manage' },
      schema: {
        operationId: 'listContactMessages',
        summary: 'A page of messages, latest first',
        params: z.object({ page: pageNumber }),
        response: { 200: contactMessagePage },
      },
    },
    ({ params }) => listMessages(site, params.page),
  );

  api.put(
    '/contact/:id',
    {
      config: { access: 'inbox:manage' },
      schema: {
        operationId: 'markContactMessage',
        summary: 'Mark a message as read or unread',
        params: idParams,
        body: z.object({ read: z.boolean({ error: () => t('Read must be true or false.') }) }),
        response: { 200: contactMessageReply },
      },
    },
    async (request) => ({
      success: true as const,
      data: await markMessage(site, callerOf(request), request.params.id, request.body.read),
    }),
  );

  api.delete(
    '/contact/:id',
    {
      config: { access: 'inbox:manage' },
      schema: {
        operationId: 'deleteContactMessage',
        summary: 'Delete a message',
        params: idParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      await deleteMessage(site, callerOf(request), request.params.id);
      return { success: true as const, message: t('Message deleted.') };
    },
  );
}
