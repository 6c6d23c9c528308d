import { createCaller } from '../../../test/caller';
import { atOnce, countStatuses } from '../../../test/replies';
import { accountWithPassword, logIn, mailedResetLink, newEmail } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { MINUTE } from '../../core/durations';
import { hashPassword } from './passwords';

const t = useTestSite();
const wrong = { password: 'not the password' };
const from = (address) => createCaller(t.app, { address });

test('logging in gives an access token and says who it is for', async () => {
  const { id, name, email } = await accountWithPassword(t);
  const { body } = await logIn(t.visitor, ` ${email.toUpperCase()}`);
  expect(body.userData).toEqual({
    language: null,
    id,
    _id: id,
    name,
    email,
    role: 'user',
    hasPassword: true,
    isGuest: false,
    rules: expect.any(Array),
  });

  const caller = createCaller(t.app, { accessToken: () => body.accessToken });
  expect((await caller.get(`/user/${id}`)).status).toBe(200);
});

test('a session lists the rules that its person holds for anything', async () => {
  const passwordHash = await hashPassword('sample password');
  const { email } = await t.newAccount('scanner', { passwordHash });
  const { body } = await logIn(t.visitor, email, { password: 'sample password' });
  expect(body.userData.rules).toEqual([
    'account:edit',
    'account:own',
    'ticket:manage',
    'door:scan',
    'post:preview',
  ]);
});

test('a password works however the keyboard composes its accents', async () => {
  const passwordHash = await hashPassword('caf\u00e9 au lait');
  const { email } = await t.newAccount('user', { passwordHash });
  expect((await logIn(t.visitor, email, { password: 'cafe\u0301 au lait' })).status).toBe(200);
});

test('a password under six characters gets the form’s message', async () => {
  expect((await logIn(t.visitor, newEmail(), { password: '12345' })).body.errors).toEqual({
    password: 'Password must be at least 6 characters',
  });
});

test('failing does not tell whether an address has an account, or a password', async () => {
  const emails = [(await accountWithPassword(t)).email, (await t.newAccount()).email, newEmail()];
  for (const email of emails) {
    const replies = await atOnce(11, () => logIn(t.visitor, email, wrong));
    expect(countStatuses(replies)).toEqual({ 401: 10, 429: 1 });
    expect(replies.find(({ status }) => status === 401).body).toEqual({
      success: false,
      message: 'Incorrect email or password.',
      code: 'wrong_credentials',
    });
  }
});

test('ten failures across two servers lock that account at that address for 15 minutes', async () => {
  const [{ email }, classmate] = [await accountWithPassword(t), await accountWithPassword(t)];
  const servers = [t.visitor, createCaller((await t.startSecondServer()).app)];
  const guesses = await atOnce(24, (index) => logIn(servers[index % 2], email, wrong));
  expect(countStatuses(guesses)).toEqual({ 401: 10, 429: 14 });

  t.clock.advance(5 * MINUTE);
  expect(await logIn(t.visitor, email)).toMatchObject({
    status: 429,
    headers: { 'retry-after': '600' },
    body: { message: 'Too many failed logins. Try again in 10 minutes.' },
  });
  expect((await logIn(t.visitor, classmate.email)).status).toBe(200);
  expect((await logIn(from('192.0.2.7'), email)).status).toBe(200);

  t.clock.advance(10 * MINUTE);
  expect((await logIn(t.visitor, email, wrong)).status).toBe(401);
  expect((await logIn(t.visitor, email)).status).toBe(200);
});

test('the right password at the end of a burst of guesses is refused too', async () => {
  const { email } = await accountWithPassword(t);
  const replies = await atOnce(31, (index) => logIn(t.visitor, email, index < 30 ? wrong : {}));
  expect(countStatuses(replies)).toEqual({ 401: 10, 429: 21 });
});

test('neither a forwarded address nor another in the same IPv6 network gives more tries', async () => {
  const { email } = await accountWithPassword(t);
  const replies = await atOnce(11, (index) =>
    from(`2001:db8::${index + 1}`).send(
      'POST',
      '/auth/logIn',
      { email, ...wrong },
      { 'x-forwarded-for': `192.0.2.${index}` },
    ),
  );
  expect(countStatuses(replies)).toEqual({ 401: 10, 429: 1 });
});

test('somebody who is locked out gets in as soon as they reset their password', async () => {
  const { email } = await accountWithPassword(t);
  await atOnce(10, () => logIn(t.visitor, email, wrong));
  const { token } = await mailedResetLink(t, email);
  await t.visitor.post('/auth/resetPassword', { token, password: 'a new password' });
  expect((await logIn(t.visitor, email, { password: 'a new password' })).status).toBe(200);
});

test('300 people sign in from one address and nobody is limited', async () => {
  const people = await atOnce(300, () => accountWithPassword(t));
  const replies = await Promise.all(people.map(({ email }) => logIn(t.visitor, email)));
  expect(countStatuses(replies)).toEqual({ 200: 300 });
});
