import { plural, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../http/app-type';
import type { Refusal } from '../refusal';
import { idParams, messageReply, pageNumber } from '../http/schemas';
import { callerOf } from '../journal/named';
import { refuse } from '../refusals/catalog';

import type { Site } from '../site';
import { discardFailedMail, failedMailPage, listFailedMail, resendFailedMail } from './failed-mail';
import { mailQueue, readMailQueue, stopMailing } from './mail-queue';

const config = { access: 'club:manage' } as const;

const notWaiting = (): Refusal => refuse('mail_not_waiting');

export function addMailRoutes(api: App, site: Site): void {
  api.get(
    '/mail/queue',
    {
      config,
      schema: {
        operationId: 'getMailQueue',
        summary: 'The mail that waits to be sent, and what holds it back',
        response: { 200: mailQueue },
      },
    },
    () => readMailQueue(site),
  );

  api.delete(
    '/mail/mailings/:id',
    {
      config,
      schema: {
        operationId: 'stopMailing',
        summary: 'Discard the unsent mails of a mailing',
        params: idParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      const count = await stopMailing(site, callerOf(request), request.params.id);
      const message = plural(
        count,
        'The mailing is stopped. {count} mail will not be sent.',
        'The mailing is stopped. {count} mails will not be sent.',
      );
      return { success: true as const, message };
    },
  );

  api.get(
    '/mail/failed/all/:page',
    {
      config,
      schema: {
        operationId: 'listFailedMail',
        summary: 'A page of the mails whose last try failed, latest first',
        params: z.object({ page: pageNumber }),
        response: { 200: failedMailPage },
      },
    },
    ({ params }) => listFailedMail(site, params.page),
  );

  api.post(
    '/mail/failed/resend',
    {
      config,
      schema: {
        operationId: 'resendAllFailedMail',
        summary: 'Send every failed mail again',
        response: { 200: messageReply },
      },
    },
    async (request) => {
      const count = await resendFailedMail(site, callerOf(request));
      const message = plural(
        count,
        '{count} mail is being sent again.',
        '{count} mails are being sent again.',
      );
      return { success: true as const, message };
    },
  );

  api.post(
    '/mail/failed/:id/resend',
    {
      config,
      schema: {
        operationId: 'resendFailedMail',
        summary: 'Send a failed mail again',
        params: idParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      if (!(await resendFailedMail(site, callerOf(request), request.params.id))) throw notWaiting();
      return { success: true as const, message: t('The mail is being sent again.') };
    },
  );

  api.delete(
    '/mail/failed/:id',
    {
      config,
      schema: {
        operationId: 'discardFailedMail',
        summary: 'Discard a failed mail',
        params: idParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      if (!(await discardFailedMail(site, callerOf(request), request.params.id)))
        throw notWaiting();
      return { success: true as const, message: t('Mail discarded.') };
    },
  );
}
