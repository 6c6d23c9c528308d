import { ACCOUNT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { z } from 'zod';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { networkOf } from '../../core/http/rate-limit';
import { idParams, messageReply } from '../../core/http/schemas';
import { ownerInPath } from '../../core/http/subjects';
import { callerOf } from '../../core/journal/named';
import type { PersonalData } from '../../core/personal-data';
import type { Site } from '../../core/site';
import { deleteUser } from './delete-user';
import * as fields from './fields';
import { findUser, userNotFound } from './find-user';
import { normalisePhone } from './normalise-phone';
import { updateUser, verifyNewEmail } from './update-user';
import { toUser, toUserReply, userRecord, userReply } from './user-record';

/** Empty text or null clears the field. */
const clearable = (text: z.ZodString) => text.nullable().overwrite((value) => value || null);

const profileForm = z
  .object({
    name: fields.nameField(),
    email: fields.emailField(),
    phoneNumber: clearable(z.string(ACCOUNT_MESSAGES.phoneNotANumber).trim()),
    college: clearable(fields.studyField),
    major: clearable(fields.studyField),
    role: fields.roleField,
  })
  .partial();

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
      return { data: toUser(user) };
    },
  );

  api.put(
    '/user/:id',
    {
      config: { access: 'account:edit', subject: ownerInPath('id') },
      schema: {
        operationId: 'updateUser',
        summary:
          'Change an account. Omitted fields stay, and one’s own new email waits until it is verified',
        params: idParams,
        body: profileForm,
        response: { 200: userReply },
      },
    },
    async (request) => {
      const changes = { ...request.body };
      // A stored number that is sent back as it is holds up no other change.
      const stored = await findUser(site.db.read, request.params.id);
      if (changes.phoneNumber === stored?.phoneNumber) delete changes.phoneNumber;
      changes.phoneNumber &&= await normalisePhone(site, changes.phoneNumber);
      const asker = { actor: actorOf(request), network: networkOf(request), personalData };
      const user = await updateUser(site, request.params.id, changes, asker);
      return toUserReply(user, 'Profile updated successfully');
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
      return toUserReply(user, 'Your new email is verified.');
    },
  );

  api.delete(
    '/user/:id',
    {
      config: { access: 'account:edit', subject: ownerInPath('id') },
      schema: {
        operationId: 'deleteUser',
        summary: 'Delete an account, and free its seats at coming events',
        params: idParams,
        response: { 200: messageReply },
      },
    },
    async (request) => {
      await deleteUser(site, request.params.id, { by: callerOf(request), personalData });
      return { success: true as const, message: 'User deleted successfully.' };
    },
  );
}
