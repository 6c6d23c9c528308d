import { ACCOUNT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { Floor } from '../../core/floor-type';
import type { App } from '../../core/http/app-type';
import { networkOf } from '../../core/http/rate-limit';
import { messageReply } from '../../core/http/schemas';
import type { Site } from '../../core/site';
import { browserOf } from '../auth/browser';
import { answerWithSession, sessionReply } from '../auth/session-routes';
import { dropIdentity, heldIdentity } from '../university/pending-identity';
import * as fields from '../users/fields';
import { codeLogIn } from './code-log-in';
import { sendCode } from './send-code';

/** Empty text counts as left out. */
const detail = (text: z.ZodString) => text.optional().overwrite((value) => value || undefined);

const notAnEvent = (): string => t('That is not the id of an event');

const codeRequest = z.object({
  email: fields.emailField(),
  eventId: detail(z.string({ error: notAnEvent }).max(100, { error: notAnEvent })).describe(
    'The event that the person is joining. One that is open to anyone admits a guest.',
  ),
});

const codeForm = codeRequest.extend({
  code: fields.codeField,
  remember: z.boolean({ error: () => t('Remember me must be true or false') }).default(true),
  linkUniversity: z
    .boolean()
    .optional()
    .describe('Also link the university sign-in that waits in this browser for this address.'),
  name: detail(
    z
      .string({ error: ACCOUNT_MESSAGES.nameRequired })
      .trim()
      .max(LIMITS.nameLength, { error: ACCOUNT_MESSAGES.nameTooLong }),
  ),
  phoneNumber: detail(z.string({ error: ACCOUNT_MESSAGES.phoneNotANumber }).trim()),
  college: detail(fields.studyField),
  major: detail(fields.studyField),
  studentNumber: detail(fields.studentNumberField),
});

export function addCodeLogInRoutes(api: App, site: Site, floors: readonly Floor[]): void {
  api.post(
    '/auth/sendCode',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'sendCode',
        summary: 'Mail a log-in code. The answer is the same for every address',
        body: codeRequest,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      await sendCode(site, request.body, networkOf(request));
      return { success: true as const, message: t('Verification code sent to your email.') };
    },
  );

  api.post(
    '/auth/codeLogIn',
    {
      config: { access: 'anyone', idempotency: 'ignored' },
      schema: {
        operationId: 'codeLogIn',
        summary: 'Start a session with a mailed code. A newcomer’s details make their account',
        body: codeForm,
        response: { 200: sessionReply },
      },
    },
    async (request, reply) => {
      // On a shared computer, the sign-in that waits may be somebody else's.
      const { linkUniversity, ...typed } = request.body;
      const grant = await codeLogIn(site, typed, {
        browser: browserOf(request),
        idempotencyKey: request.headers['idempotency-key']?.toString() || undefined,
        floors,
        claimant: linkUniversity ? heldIdentity(request, site, typed.email) : undefined,
      });
      dropIdentity(reply, site);
      return answerWithSession(reply, site, grant, t('Logged in successfully.'));
    },
  );
}
