import { ACCOUNT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import { messageReply, requiredText } from '../../core/http/schemas';
import type { Site } from '../../core/site';
import * as fields from '../users/fields';
import { normalisePhone } from '../users/normalise-phone';
import { browserOf, markBrowser } from './browser';
import { answerWithSession, sessionReply } from './session-routes';
import { beginSignUp, finishSignUp, resendCode } from './sign-up';

const required = ACCOUNT_MESSAGES.required;
const email = fields.emailField(required);

const signUpForm = z
  .object({
    name: fields.nameField(required),
    email,
    password: fields.newPasswordField(required),
    confirmPassword: z.string({ error: required }).min(1, { error: required }),
    phoneNumber: requiredText(required),
    college: fields.studyField.min(1, { error: required }),
    major: fields.studyField.min(1, { error: required }),
  })
  .check(fields.passwordsMatch);

const codeSent = () => ({
  success: true as const,
  message: t('Verification code sent to your email.'),
});

export function addSignUpRoutes(api: App, site: Site): void {
  api.post(
    '/auth/signUp',
    {
      config: { access: 'anyone', idempotency: 'answer only' },
      schema: {
        operationId: 'signUp',
        summary:
          'Begin signing up, which mails a verification code, or a way in to an address that has an account',
        body: signUpForm,
        response: { 200: messageReply },
      },
      // A replayed answer skips the handler.
      preHandler(_request, reply, done) {
        markBrowser(reply, site);
        done();
      },
    },
    async (request) => {
      const { confirmPassword, ...form } = request.body;
      const phoneNumber = await normalisePhone(site, form.phoneNumber);
      await beginSignUp(site, { ...form, phoneNumber }, browserOf(request));
      return codeSent();
    },
  );

  api.post(
    '/auth/resendCode',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'resendCode',
        summary: 'Mail a new verification code in place of the last',
        body: z.object({ email }),
        response: { 200: messageReply },
      },
    },
    async (request) => {
      await resendCode(site, request.body.email, browserOf(request));
      return codeSent();
    },
  );

  api.post(
    '/auth/verifyCode',
    {
      config: { access: 'anyone', idempotency: 'ignored' },
      schema: {
        operationId: 'verifyCode',
        summary: 'Finish signing up, with the mailed code',
        body: z.object({
          email,
          code: fields.codeField,
          logIn: z
            .boolean({ error: () => t('Log in must be true or false') })
            .default(false)
            .describe('Starts a session too, in the browser that began the sign-up.'),
        }),
        response: { 201: messageReply.extend({ session: sessionReply.optional() }) },
      },
    },
    async (request, reply) => {
      const grant = await finishSignUp(site, request.body, browserOf(request));
      const message = t('Verification successful. You are now registered!');
      const session = grant && (await answerWithSession(reply, site, grant, message));
      return reply.status(201).send({ success: true, message, session });
    },
  );
}
