import { multipart } from '../caller';
import { newEmail } from '../sign-up-steps';
import type { Rule, Rules } from './rule';

const sendList: Rule = {
  allowed: ['admin'],
  prepare: () => ({
    body: multipart({ file: new File([`Name,Email\nSara,${newEmail()}`], 'members.csv') }),
  }),
};

export const IMPORT_RULES: Rules = {
  'POST /user/import/preview': sendList,
  'POST /user/import': sendList,
  'POST /user/:id/invitation': {
    allowed: ['admin'],
    async prepare({ t }) {
      const { id } = await t.newAccount('user', { passwordHash: null });
      return { path: `/user/${id}/invitation`, body: { email: newEmail() } };
    },
  },
};
