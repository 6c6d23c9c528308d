import { ACCOUNT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { hashPassword } from '../auth/passwords';
import type { App } from '../../core/http/app-type';
import { countReply, pageNumber, requiredText } from '../../core/http/schemas';
import { callerOf } from '../../core/journal/named';
import { addSheetRoutes } from '../../core/sheets/add-sheet-routes';
import type { Site } from '../../core/site';
import { createUser } from './create-user';
import * as fields from './fields';
import { emailTaken } from './find-user';
import { FULL_NUMBER, normalisePhone } from './normalise-phone';
import { recordAccount } from './record-account';
import { countUsers, listUsers } from './search-users';
import { hasSignedUp } from './signed-up';
import { toUser, toUserReply, userRecord, userReply } from './user-record';
import { usersSheet } from './users-sheet';

const confirmPasswordRequired = ACCOUNT_MESSAGES.confirmPasswordRequired;
const phoneRequired = ACCOUNT_MESSAGES.phoneRequired;

const addUserForm = z
  .object({
    name: fields.nameField(),
    email: fields.emailField(),
    password: fields.newPasswordField(),
    confirmPassword: z
      .string({ error: confirmPasswordRequired })
      .min(1, { error: confirmPasswordRequired }),
    role: fields.roleField,
    phoneNumber: requiredText(phoneRequired),
  })
  .check(fields.passwordsMatch);

export function addUserAdminRoutes(api: App, site: Site): void {
  api.post(
    '/user/addUser',
    {
      config: { access: 'user:manage' },
      schema: {
        operationId: 'addUser',
        summary: 'Add a user, who can log in at once',
        body: addUserForm,
        response: { 201: userReply },
      },
    },
    async (request, reply) => {
      const { password, confirmPassword, ...form } = request.body;
      const phoneNumber = await normalisePhone(site, form.phoneNumber, FULL_NUMBER);
      const person = { ...form, phoneNumber, passwordHash: await hashPassword(password) };
      const user = await site.db.write(async (trx) => {
        const after = await createUser(trx, site, person);
        if (after)
          await recordAccount(trx, site, 'account.added', { by: callerOf(request), after });
        return after;
      });
      if (!user) throw emailTaken();
      return reply
        .status(201)
        .send(
          await toUserReply(site.db.read, user, t('Your data has been inserted successfully.')),
        );
    },
  );

  api.get(
    '/user/all/:page',
    {
      config: { access: 'user:manage' },
      schema: {
        operationId: 'listUsers',
        summary:
          'One page of accounts, newest first, whose name, email or phone holds every word of q',
        params: z.object({ page: pageNumber }),
        querystring: fields.searchQuery,
        response: { 200: z.array(userRecord) },
      },
    },
    async ({ params, query }) => {
      const users = await listUsers(site, params.page, query.q);
      return Promise.all(
        users.map(async (user) => ({
          ...(await toUser(site.db.read, user)),
          signedUp: await hasSignedUp(site.db.read, user),
        })),
      );
    },
  );

  api.get(
    '/user/count',
    {
      config: { access: 'user:manage' },
      schema: {
        operationId: 'countUsers',
        summary: 'How many accounts match q',
        querystring: fields.searchQuery,
        response: { 200: countReply },
      },
    },
    ({ query }) => countUsers(site, query.q),
  );

  addSheetRoutes(api, '/user/export', {
    config: { access: 'user:manage' },
    operationId: 'exportUsers',
    summary: 'Every account',
    read: () => usersSheet(site),
  });
}
