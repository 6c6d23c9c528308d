import { hashPassword } from '../../src/accounts/auth/passwords';
import { PASSWORD } from '../sign-up-steps';
import { SIGNED_IN, type Rule, type Rules } from './rule';

const onlyOwn = (part: string): Rule => ({
  allowed: [],
  owners: SIGNED_IN,
  prepare: ({ owner }) => ({ path: `/user/${owner.id}/${part}` }),
});

export const PRIVACY_RULES: Rules = {
  'GET /audit/all/:page': { allowed: ['admin'], prepare: () => ({ path: '/audit/all/1' }) },
  'GET /user/:id/data': onlyOwn('data'),
  'DELETE /user/:id/sessions': onlyOwn('sessions'),
  'PUT /user/:id/password': {
    ...onlyOwn('password'),
    async prepare({ t, owner }) {
      const passwordHash = await hashPassword(PASSWORD);
      await t.site.db.write((trx) =>
        trx.updateTable('users').set({ passwordHash }).where('id', '=', owner.id).execute(),
      );
      const body = { currentPassword: PASSWORD, password: 'another password' };
      return { path: `/user/${owner.id}/password`, body };
    },
  },
};
