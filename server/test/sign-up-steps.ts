import { randomUUID } from 'node:crypto';
import { hashPassword } from '../src/accounts/auth/passwords';
import { createCaller, type Caller } from './caller';
import type { Account, TestSite } from './test-site';

export const PASSWORD = 'sample password';

let passwordHash: Promise<string> | undefined;

export const newEmail = () => `${randomUUID()}@example.edu`;

export const signUpForm = (changes = {}) => ({
  name: 'Sara Sample',
  email: newEmail(),
  password: PASSWORD,
  confirmPassword: PASSWORD,
  phoneNumber: '5123 4567',
  college: 'College of Computing and Systems',
  major: 'Software Engineering',
  ...changes,
});

/** A caller that keeps cookies, with its jar. */
export function newBrowser({ app }: Pick<TestSite, 'app'>, cookies: Record<string, string> = {}) {
  return { ...createCaller(app, { cookies }), cookies };
}

/** An account whose password is `PASSWORD`. */
export async function accountWithPassword(t: TestSite) {
  passwordHash ??= hashPassword(PASSWORD);
  return t.newAccount('user', { passwordHash: await passwordHash });
}

export const logIn = (caller: Caller, email: string, changes = {}) =>
  caller.post('/auth/logIn', { email, password: PASSWORD, ...changes });

async function findInOnlyMail(t: TestSite, to: string, pattern: RegExp) {
  const mails = await t.deliverMail(to);
  expect(mails).toHaveLength(1);
  return pattern.exec(mails[0].text)[0];
}

export const mailedCode = (t: TestSite, to: string) => findInOnlyMail(t, to, /^\d{6}$/m);

export async function askForCode(t: TestSite, email: string, eventId?: string) {
  await t.visitor.post('/auth/sendCode', { email, eventId });
  return mailedCode(t, email);
}

export const otherThan = (code: string) => (code === '000000' ? '000001' : '000000');

export async function mailedResetLink(t: TestSite, email: string) {
  await t.visitor.post('/auth/forgotPassword', { email });
  const link = new URL(await findInOnlyMail(t, email, /^http\S+token=\S+$/m));
  return { link, token: link.searchParams.get('token') };
}

/** Gives an account `PASSWORD`, and with it asks for a new address. */
export async function askToMove(t: TestSite, account: Account, email: string, changes = {}) {
  const hash = await (passwordHash ??= hashPassword(PASSWORD));
  await t.site.db.write((trx) =>
    trx.updateTable('users').set({ passwordHash: hash }).where('id', '=', account.id).execute(),
  );
  return account.put(`/user/${account.id}`, { email, currentPassword: PASSWORD, ...changes });
}
