import { ACCOUNT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { changePassword } from '../../accounts/auth/change-password';
import { endSessionsOf } from '../../accounts/auth/sessions';
import { lockUser } from '../../accounts/users/find-user';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { networkOf } from '../../core/http/rate-limit';
import { idParams, messageReply } from '../../core/http/schemas';
import { ownerInPath } from '../../core/http/subjects';
import type { Site } from '../../core/site';
import { codeField, newPasswordField, passwordField } from '../../accounts/users/fields';
import { nameAccount } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import type { PersonalData } from '../../core/personal-data';
import { collectData } from './collect-data';

/** What only an account's owner may do. Not even an admin does it for them. */
export function addPrivacyRoutes(
  api: App,
  site: Site,
  personalData: readonly PersonalData[],
): void {
  api.put(
    '/user/:id/password',
    {
      config: { access: 'account:own', subject: ownerInPath('id') },
      schema: {
        operationId: 'changePassword',
        summary:
          'Change a password, given the current one, or set the first. The account’s other sessions end',
        params: idParams,
        body: z.object({
          currentPassword: passwordField(ACCOUNT_MESSAGES.currentPasswordRequired).optional(),
          currentCode: codeField
            .optional()
            .describe(
              'In its place, for an account with no password: the code that asking without it mails.',
            ),
          password: newPasswordField(ACCOUNT_MESSAGES.newPasswordRequired),
        }),
        response: { 200: messageReply },
      },
    },
    async (request) => {
      await changePassword(site, actorOf(request), request.body, networkOf(request));
      return {
        success: true as const,
        message: t('Password changed. Other devices are signed out.'),
      };
    },
  );

  api.delete(
    '/user/:id/sessions',
    {
      config: { access: 'account:own', subject: ownerInPath('id') },
      schema: {
        operationId: 'signOutEverywhere',
        summary: 'Sign out everywhere, here too',
        params: idParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      const by = actorOf(request);
      await site.db.write(async (trx) => {
        await lockUser(trx, site, by.id);
        await endSessionsOf(trx, by.id);
        await record(trx, site, 'account.signedOut', { by, person: nameAccount(by) });
      });
      return { success: true as const, message: t('You are signed out everywhere.') };
    },
  );

  api.get(
    '/user/:id/data',
    {
      config: { access: 'account:own', subject: ownerInPath('id') },
      schema: {
        operationId: 'downloadOwnData',
        produces: ['application/json'],
        summary: 'All that the site keeps about oneself, as a JSON file',
        params: idParams,
      },
    },
    async (request, reply) => {
      const data = await collectData(site, actorOf(request).id, personalData);
      void reply
        .type('application/json; charset=utf-8')
        .header('content-disposition', 'attachment; filename="my-data.json"');
      return JSON.stringify(data, null, 2);
    },
  );
}
