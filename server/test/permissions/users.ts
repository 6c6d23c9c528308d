import { askToMove, mailedCode, newEmail, signUpForm } from '../sign-up-steps';
import { SIGNED_IN, type Rule, type Rules } from './rule';

const ownAccount: Rule = {
  allowed: ['admin'],
  owners: SIGNED_IN,
  prepare: ({ owner }) => ({ path: `/user/${owner.id}` }),
};

export const USER_RULES: Rules = {
  'POST /user/addUser': {
    allowed: ['admin'],
    prepare: () => ({ body: signUpForm({ role: 'member' }) }),
  },
  'GET /user/all/:page': { allowed: ['admin'], prepare: () => ({ path: '/user/all/1' }) },
  'GET /user/count': { allowed: ['admin'] },
  'GET /user/:id': ownAccount,
  'PUT /user/:id': ownAccount,
  'DELETE /user/:id': ownAccount,
  'GET /user/:id/consequences': {
    allowed: ['admin'],
    prepare: ({ owner }) => ({ path: `/user/${owner.id}/consequences?to=deleted` }),
  },
  'DELETE /user/:id/pendingEmail': {
    ...ownAccount,
    async prepare({ t, owner }) {
      await askToMove(t, owner, newEmail());
      return { path: `/user/${owner.id}/pendingEmail` };
    },
  },
  'POST /user/:id/verifyEmail': {
    ...ownAccount,
    async prepare({ t, owner }) {
      const email = newEmail();
      await askToMove(t, owner, email);
      return { path: `/user/${owner.id}/verifyEmail`, body: { code: await mailedCode(t, email) } };
    },
  },
};
