import {
  accountWithPassword,
  askForCode,
  logIn,
  mailedCode,
  mailedResetLink,
  newBrowser,
  newEmail,
  PASSWORD,
  signUpForm,
} from '../sign-up-steps';
import type { TestSite } from '../test-site';
import { EVERYBODY, SIGNED_IN, type Rules } from './rule';

async function beginSignUp(t: TestSite) {
  const form = signUpForm();
  await t.visitor.post('/auth/signUp', form);
  return { email: form.email, code: await mailedCode(t, form.email) };
}

export const AUTH_RULES: Rules = {
  'POST /auth/signUp': { allowed: EVERYBODY, prepare: () => ({ body: signUpForm() }) },
  'POST /auth/resendCode': {
    allowed: EVERYBODY,
    prepare: async ({ t }) => ({ body: await beginSignUp(t) }),
  },
  'POST /auth/verifyCode': {
    allowed: EVERYBODY,
    prepare: async ({ t }) => ({ body: await beginSignUp(t) }),
  },
  'POST /auth/sendCode': { allowed: EVERYBODY, prepare: () => ({ body: { email: newEmail() } }) },
  'POST /auth/codeLogIn': {
    allowed: EVERYBODY,
    async prepare({ t }) {
      const email = newEmail();
      return { body: { email, code: await askForCode(t, email), name: 'Sara Sample' } };
    },
  },
  'POST /auth/logIn': {
    allowed: EVERYBODY,
    prepare: async ({ t }) => ({
      body: { email: (await accountWithPassword(t)).email, password: PASSWORD },
    }),
  },
  'POST /auth/refresh': {
    allowed: EVERYBODY,
    async prepare({ t }) {
      const browser = newBrowser(t);
      await logIn(browser, (await accountWithPassword(t)).email);
      return { headers: { cookie: `foyer_refresh=${browser.cookies.foyer_refresh}` } };
    },
  },
  'POST /user/:id/rememberSession': {
    allowed: [],
    owners: SIGNED_IN,
    prepare: ({ owner }) => ({ path: `/user/${owner.id}/rememberSession` }),
  },
  'POST /auth/logOut': { allowed: EVERYBODY },
  'GET /auth/oidc/start': { allowed: EVERYBODY },
  'GET /auth/oidc/callback': { allowed: EVERYBODY },
  'POST /auth/forgotPassword': {
    allowed: EVERYBODY,
    prepare: ({ owner }) => ({ body: { email: owner.email } }),
  },
  'POST /auth/resetPassword': {
    allowed: EVERYBODY,
    prepare: async ({ t, owner }) => ({
      body: { token: (await mailedResetLink(t, owner.email)).token, password: PASSWORD },
    }),
  },
};
