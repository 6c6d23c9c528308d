import { t } from '@foyer-club/shared/rules';
import type { FastifyRequest } from 'fastify';
import { ACCOUNT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { z } from 'zod';
import { editFields } from '../../core/edits/edit-fields';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { networkOf } from '../../core/http/rate-limit';
import { idParams, messageReply } from '../../core/http/schemas';
import { ownerInPath } from '../../core/http/subjects';
import { callerOf } from '../../core/journal/named';
import { languageField } from '../../core/languages/language-field';
import type { PersonalData } from '../../core/personal-data';
import type { Site } from '../../core/site';
import { setLanguageCookie } from '../auth/cookies';
import { verifyNewEmail, withdrawNewEmail } from './change-email';
import { deleteUser } from './delete-user';
import * as fields from './fields';
import { findUser, userNotFound } from './find-user';
import { normalisePhone } from './normalise-phone';
import { updateUser } from './update-user';
import { toUser, toUserReply, userRecord, userReply } from './user-record';

/** Empty text or null clears the field. */
const clearable = (text: z.ZodString) => text.nullable().overwrite((value) => value || null);

const KEEP_TOKENS = 'Leaves working the publishing tokens that the person made.';

const profileForm = z
  .object({
    name: fields.nameField(),
    email: fields.emailField(),
    phoneNumber: clearable(z.string({ error: ACCOUNT_MESSAGES.phoneNotANumber }).trim()),
    college: clearable(fields.studyField),
    major: clearable(fields.studyField),
    studentNumber: clearable(fields.studentNumberField),
    role: fields.roleField,
    mayCreateEvents: z
      .boolean({ error: () => t('May create events must be true or false') })
      .describe('Only an admin changes this.'),
    language: languageField.nullable(),
    keepTokens: z
      .boolean({ error: () => t('Keep tokens must be true or false') })
      .describe(KEEP_TOKENS),
    currentPassword: fields
      .passwordField(ACCOUNT_MESSAGES.currentPasswordRequired)
      .describe('Needed for one’s own new email.'),
    currentCode: fields.codeField.describe(
      'In its place, for an account with no password: the code that asking without it mails.',
    ),
    ...editFields,
  })
  .partial();

function namesNewAddress({ body, actor }: FastifyRequest): boolean {
  const { email } = body as { email?: string };
  return email !== undefined && email !== actor?.email;
}

/** The routes for one account, open to its owner and to admins. */
export function addAccountRoutes(
  api: App,
  site: Site,
  personalData: readonly PersonalData[],
): void {
  api.get(
    '/user/:id',
    {
      config: { access: 'account:edit', subject: ownerInPath('id') },
      schema: {
        operationId: 'getUser',
        summary: 'An account, for its owner or an admin',
        params: idParams,
        response: { 200: z.object({ data: userRecord }) },
      },
    },
    async (request) => {
      const user = await findUser(site.db.read, request.params.id);
      if (!user) throw userNotFound();
      return { data: await toUser(site.db.read, user) };
    },
  );

  api.put(
    '/user/:id',
    {
      config: { access: 'account:edit', subject: ownerInPath('id'), causesMail: namesNewAddress },
      schema: {
        operationId: 'updateUser',
        summary:
          'Change an account. Omitted fields stay, and one’s own new email waits until it is verified',
        params: idParams,
        body: profileForm,
        response: { 200: userReply },
      },
    },
    async (request, reply) => {
      const { currentPassword, currentCode, keepTokens, ...changes } = request.body;
      // A stored number that is sent back as it is holds up no other change.
      const stored = await findUser(site.db.read, request.params.id);
      if (changes.phoneNumber === stored?.phoneNumber) delete changes.phoneNumber;
      changes.phoneNumber &&= await normalisePhone(site, changes.phoneNumber);
      const user = await updateUser(site, request.params.id, changes, {
        actor: actorOf(request),
        network: networkOf(request),
        proof: { currentPassword, currentCode },
        keepTokens,
        personalData,
      });
      if (changes.language && user.id === actorOf(request).id)
        setLanguageCookie(reply, site, changes.language);
      const message =
        changes.email === user.pendingEmail
          ? t('We sent a code to {email}.', { email: changes.email })
          : t('Profile updated successfully');
      return toUserReply(site.db.read, user, message);
    },
  );

  api.post(
    '/user/:id/verifyEmail',
    {
      config: { access: 'account:edit', subject: ownerInPath('id') },
      schema: {
        operationId: 'verifyEmail',
        summary: 'Confirm a new email, with the code that was mailed to it',
        params: idParams,
        body: z.object({ code: fields.codeField }),
        response: { 200: userReply },
      },
    },
    async (request) => {
      const user = await verifyNewEmail(site, request.params.id, request.body.code, {
        by: callerOf(request),
        personalData,
      });
      return toUserReply(site.db.read, user, t('Your new email is verified.'));
    },
  );

  api.delete(
    '/user/:id/pendingEmail',
    {
      config: { access: 'account:edit', subject: ownerInPath('id') },
      schema: {
        operationId: 'withdrawEmail',
        summary: 'Withdraw a new email that has not been confirmed',
        params: idParams,
        response: { 200: userReply },
      },
    },
    async (request) => {
      const change = { by: callerOf(request), personalData };
      const user = await withdrawNewEmail(site, request.params.id, change);
      return toUserReply(
        site.db.read,
        user,
        t('The change is withdrawn, and your address stays as it is.'),
      );
    },
  );

  api.delete(
    '/user/:id',
    {
      config: { access: 'account:edit', subject: ownerInPath('id') },
      schema: {
        operationId: 'deleteUser',
        summary: 'Delete an account, free its seats at coming events and revoke its tokens',
        params: idParams,
        querystring: z.object({
          keepTokens: z
            .enum(['true', 'false'], { error: () => t('Keep tokens must be true or false') })
            .optional()
            .describe(KEEP_TOKENS),
        }),
        response: { 200: messageReply },
      },
    },
    async (request) => {
      const keepTokens = request.query.keepTokens === 'true';
      await deleteUser(site, request.params.id, {
        by: callerOf(request),
        personalData,
        keepTokens,
      });
      return { success: true as const, message: t('User deleted successfully.') };
    },
  );
}
