import { ACCOUNT_MESSAGES } from '@foyer-club/shared/internal/rules';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import { networkOf } from '../../core/http/rate-limit';
import { messageReply, requiredText } from '../../core/http/schemas';
import type { Site } from '../../core/site';
import * as fields from '../users/fields';
import { normalisePhone } from '../users/normalise-phone';
import { setSignUpCookie, SIGN_UP_COOKIE } from './cookies';
import { newToken } from '../../core/secrets';
import { beginSignUp, finishSignUp, resendCode, type Applicant } from './sign-up';

const { required } = ACCOUNT_MESSAGES;
const email = fields.emailField(required);

const signUpForm = z
  .object({
    name: fields.nameField(required),
    email,
    password: fields.newPasswordField(required),
    confirmPassword: z.string(required).min(1, required),
    phoneNumber: requiredText(required),
    college: fields.studyField.min(1, required),
    major: fields.studyField.min(1, required),
  })
  .check(fields.passwordsMatch);

const CODE_SENT = { success: true, message: 'Verification code sent to your email.' } as const;

const applicantOf = (request: FastifyRequest): Applicant => ({
  browserToken: request.cookies[SIGN_UP_COOKIE] || newToken(),
  network: networkOf(request),
});

export function addSignUpRoutes(api: App, site: Site): void {
  api.post(
    '/auth/signUp',
    {
      config: { access: 'anyone', idempotency: 'answer only' },
      schema: {
        operationId: 'signUp',
        summary: 'Begin signing up, which mails a verification code',
        body: signUpForm,
        response: { 200: messageReply },
      },
    },
    async (request, reply) => {
      const { confirmPassword, ...form } = request.body;
      const phoneNumber = await normalisePhone(site, form.phoneNumber);
      const applicant = applicantOf(request);
      await beginSignUp(site, { ...form, phoneNumber }, applicant);
      setSignUpCookie(reply, site, applicant.browserToken);
      return CODE_SENT;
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
      await resendCode(site, request.body.email, applicantOf(request));
      return CODE_SENT;
    },
  );

  api.post(
    '/auth/verifyCode',
    {
      config: { access: 'anyone', idempotency: 'ignored' },
      schema: {
        operationId: 'verifyCode',
        summary: 'Finish signing up, with the mailed code',
        body: z.object({ email, code: fields.codeField }),
        response: { 201: messageReply },
      },
    },
    async (request, reply) => {
      await finishSignUp(site, request.body, applicantOf(request));
      return reply
        .status(201)
        .send({ success: true, message: 'Verification successful. You are now registered!' });
    },
  );
}
