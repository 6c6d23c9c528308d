import { atOnce, countStatuses } from '../../../test/replies';
import { accountWithPassword, logIn, mailedResetLink, newEmail } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { HOUR } from '../../core/durations';

const t = useTestSite({ PUBLIC_URL: 'https://club.example.edu' });
const password = 'a new password';

const forgot = (email) => t.visitor.post('/auth/forgotPassword', { email });
const reset = (token, changes = {}) =>
  t.visitor.post('/auth/resetPassword', { token, password, ...changes });

test('a link that a mail filter has opened still sets the password, and ends every session', async () => {
  const sara = await accountWithPassword(t);
  const { link, token } = await mailedResetLink(t, sara.email);
  expect(link.href).toBe(`https://club.example.edu/logIn/reset-password?token=${token}`);
  expect((await t.app.inject(link.pathname + link.search)).statusCode).toBe(200);

  expect((await reset(token)).body).toEqual({
    success: true,
    message: 'Password reset successfully.',
  });
  expect((await sara.get(`/user/${sara.id}`)).status).toBe(401);
  expect((await logIn(t.visitor, sara.email)).status).toBe(401);
  expect((await logIn(t.visitor, sara.email, { password })).status).toBe(200);
});

test('setting a password spends the link, even in a race, and every other link too', async () => {
  const { email } = await t.newAccount();
  const [first, second] = [await mailedResetLink(t, email), await mailedResetLink(t, email)];
  expect(countStatuses(await atOnce(4, () => reset(first.token)))).toEqual({ 200: 1, 400: 3 });
  expect((await reset(second.token)).body.message).toMatch(/expired or was already used/);
});

test('a link lasts an hour, and a refused password does not spend it', async () => {
  const { token } = await mailedResetLink(t, (await t.newAccount()).email);
  const late = await mailedResetLink(t, (await t.newAccount()).email);
  expect((await reset(token, { password: 'short' })).body.errors).toEqual({
    password: 'Password must be at least 8 characters',
  });
  t.clock.advance(HOUR - 1);
  expect((await reset(token)).status).toBe(200);
  t.clock.advance(1);
  expect((await reset(late.token)).status).toBe(400);
});

test('a link sent to an address that the account no longer has is dead', async () => {
  const [sara, admin] = [await t.newAccount(), await t.newAccount('admin')];
  const { token } = await mailedResetLink(t, sara.email);
  await admin.put(`/user/${sara.id}`, { email: newEmail() });
  expect((await reset(token)).status).toBe(400);
});

test('an address with no account gets the same replies and limit, and no mail', async () => {
  for (const [email, mails] of [
    [(await t.newAccount()).email, 5],
    [newEmail(), 0],
  ]) {
    expect((await forgot(email)).body).toEqual({
      success: true,
      message: 'Password reset link sent. Please check your email.',
    });
    expect(countStatuses(await atOnce(8, () => forgot(email)))).toEqual({ 200: 4, 429: 4 });
    expect(await t.deliverMail(email)).toHaveLength(mails);
  }
});

test('the link ignores the Host header, and the database never holds its token', async () => {
  const { id, email } = await t.newAccount();
  await t.visitor.send('POST', '/auth/forgotPassword', { email }, { host: 'other.example.com' });
  const { read } = t.site.db;
  expect(await read.selectFrom('outbox').select('payload').execute()).toEqual([
    { payload: 'null' },
  ]);

  const [{ text }] = await t.deliverMail(email);
  const [, token] = /^https:\/\/club\.example\.edu\/\S+token=(\S+)$/m.exec(text);
  const rows = await read
    .selectFrom('passwordResets')
    .selectAll()
    .where('userId', '=', id)
    .execute();
  expect(rows).toHaveLength(1);
  expect(JSON.stringify(rows)).not.toContain(token);
});
