import { ACCOUNT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import { networkOf } from '../../core/http/rate-limit';
import { messageReply, requiredText } from '../../core/http/schemas';
import type { Site } from '../../core/site';
import { emailField, newPasswordField } from '../users/fields';
import { requestReset, resetPassword } from './reset-password';

export function addPasswordRoutes(api: App, site: Site): void {
  api.post(
    '/auth/forgotPassword',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'forgotPassword',
        summary: 'Mail a reset link, if the address has an account',
        body: z.object({ email: emailField() }),
        response: { 200: messageReply },
      },
    },
    async (request) => {
      await requestReset(site, request.body.email, networkOf(request));
      const message = t('Password reset link sent. Please check your email.');
      return { success: true as const, message };
    },
  );

  api.post(
    '/auth/resetPassword',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'resetPassword',
        summary: 'Set a password, with the token from a reset link',
        body: z.object({
          token: requiredText(() =>
            t('This reset link is incomplete. Open it again from the email.'),
          ),
          password: newPasswordField(ACCOUNT_MESSAGES.newPasswordRequired),
        }),
        response: { 200: messageReply },
      },
    },
    async ({ body }) => {
      await resetPassword(site, body.token, body.password);
      return { success: true as const, message: t('Password reset successfully.') };
    },
  );
}
