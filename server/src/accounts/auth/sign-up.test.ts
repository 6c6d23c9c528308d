import { atOnce, countStatuses } from '../../../test/replies';
import {
  logIn,
  mailedCode,
  newBrowser,
  newEmail,
  otherThan,
  PASSWORD,
  signUpForm,
} from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { HOUR, MINUTE } from '../../core/durations';
import { findUserByEmail } from '../users/find-user';

const t = useTestSite();

const verify = (email, code, caller = t.visitor) =>
  caller.post('/auth/verifyCode', { email, code });

async function begin(changes = {}, caller = t.visitor) {
  const form = signUpForm(changes);
  expect((await caller.post('/auth/signUp', form)).status).toBe(200);
  return { email: form.email, code: await mailedCode(t, form.email) };
}

test('a student signs up, enters the mailed code and logs in, whatever the case of the address', async () => {
  const form = signUpForm({ email: 'Sara@Example.edu ', role: 'admin' });
  expect(await t.visitor.post('/auth/signUp', form)).toMatchObject({
    status: 200,
    body: { success: true, message: 'Verification code sent to your email.' },
  });
  expect((await logIn(t.visitor, 'sara@example.edu')).status).toBe(401);

  expect(await verify('SARA@example.edu', await mailedCode(t, 'sara@example.edu'))).toMatchObject({
    status: 201,
    body: { success: true, message: 'Verification successful. You are now registered!' },
  });
  expect((await logIn(t.visitor, 'sara@example.edu')).body.userData).toMatchObject({
    name: 'Sara Sample',
    email: 'sara@example.edu',
    role: 'user',
  });
});

test('no step of signing up tells that an address has an account', async () => {
  async function repliesFor(email) {
    const browser = newBrowser(t);
    const mine = { password: 'a stranger’s password', confirmPassword: 'a stranger’s password' };
    const replies = [
      await browser.post('/auth/resendCode', { email }),
      await verify(email, '000000', browser),
      await browser.post('/auth/signUp', signUpForm({ email, ...mine })),
      await browser.post('/auth/resendCode', { email }),
      await logIn(browser, email, mine),
    ];
    await t.deliverMail(email);
    for (let tries = 0; tries < 6; tries++) replies.push(await verify(email, '000000', browser));
    return replies.map(({ status, body, cookies }) => [status, body, cookies.length]);
  }
  const justJoined = await begin();
  await verify(justJoined.email, justJoined.code);

  const forNobody = await repliesFor(newEmail());
  expect(await repliesFor((await t.newAccount()).email)).toEqual(forNobody);
  expect(await repliesFor(justJoined.email)).toEqual(forNobody);
});

test('the owner of such an address is mailed a way in, and no code', async () => {
  const { email } = await t.newAccount();
  await t.visitor.post('/auth/signUp', signUpForm({ email }));
  const [{ text }] = await t.deliverMail(email);
  expect(text).not.toMatch(/^\d{6}$/m);

  const [, token] = /token=(\S+)/.exec(text);
  await t.visitor.post('/auth/resetPassword', { token, password: PASSWORD });
  expect((await logIn(t.visitor, email)).status).toBe(200);
});

test('logging in with an unfinished sign-up asks for its code, and holds the browser to it', async () => {
  const { email, code } = await begin({}, newBrowser(t));
  const stranger = await begin({ email, password: 'another one', confirmPassword: 'another one' });
  const browser = newBrowser(t);
  expect((await logIn(browser, email, { password: 'a guess' })).body.code).toBe(
    'wrong_credentials',
  );
  expect((await logIn(browser, email)).body.code).toBe('sign_up_waiting');

  expect((await verify(email, stranger.code, browser)).status).toBe(400);
  expect((await verify(email, code, browser)).status).toBe(201);
});

test('a code logs in the browser that began the sign-up, if it asks, and no other', async () => {
  const browser = newBrowser(t);
  const typed = await begin({}, browser);
  const finish = (caller, logIn) => caller.post('/auth/verifyCode', { ...typed, logIn });
  for (const reply of [await finish(browser, false), await finish(newBrowser(t), true)])
    expect([reply.status, reply.body.session, reply.cookies]).toEqual([201, undefined, []]);

  expect((await finish(browser, true)).body.session.userData.email).toBe(typed.email);
  expect((await browser.post('/auth/refresh')).status).toBe(200);
});

test.each(['٥١٢٣٤٥٦٧', '5123 4567', '00965 51234567'])(
  'the phone %s is stored as +96551234567',
  async (phoneNumber) => {
    const { email, code } = await begin({ phoneNumber });
    await verify(email, code);
    expect(await findUserByEmail(t.site.db.read, email)).toMatchObject({
      phoneNumber: '+96551234567',
      major: 'Software Engineering',
    });
  },
);

test.each([
  ['name', ' ', 'Required'],
  ['name', 'x'.repeat(51), 'Must be 50 characters or less'],
  ['email', undefined, 'Required'],
  ['email', 'sara@example', 'Invalid email address'],
  ['email', 'sara@example.edu\r\nBcc: omar@example.edu', 'Invalid email address'],
  ['password', '1234567', 'Password must be at least 8 characters'],
  ['password', 'x'.repeat(201), 'Password must be 200 characters or less'],
  ['confirmPassword', 'something else', 'Passwords must match'],
  [
    'phoneNumber',
    '5123456',
    'A mobile number in Kuwait has 8 digits after +965, and this one has 7.',
  ],
  [
    'phoneNumber',
    '+966 5123 456 789',
    'A mobile number in Saudi Arabia has 9 digits after +966, and this one has 10.',
  ],
  ['phoneNumber', 'call me', 'Phone number must be a number'],
  ['phoneNumber', '5'.repeat(13), 'Phone number must be 15 digits or less'],
  ['college', '', 'Required'],
  ['major', undefined, 'Required'],
])('a bad %s is refused beside its field (%#)', async (field, value, message) => {
  expect(await t.visitor.post('/auth/signUp', signUpForm({ [field]: value }))).toMatchObject({
    status: 400,
    body: { success: false, message, errors: { [field]: message } },
  });
});

test('a code has six digits, in any script', async () => {
  const { email, code } = await begin();
  expect((await verify(email, '12345')).body.errors).toEqual({ code: 'Code must be 6 digits' });
  const arabic = code.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);
  expect((await verify(email, ` ${arabic} `)).status).toBe(201);
});

test('a code lasts 15 minutes from when its mail is sent', async () => {
  const [first, second] = [signUpForm(), signUpForm()];
  await t.visitor.post('/auth/signUp', first);
  await t.visitor.post('/auth/signUp', second);
  t.clock.advance(HOUR);
  const codes = [await mailedCode(t, first.email), await mailedCode(t, second.email)];

  t.clock.advance(15 * MINUTE - 1);
  expect((await verify(first.email, codes[0])).status).toBe(201);
  t.clock.advance(1);
  expect((await verify(second.email, codes[1])).body.message).toMatch(/expired/);
});

test('a browser that missed the reply to its sign-up, and the cookie, still ends signed in', async () => {
  const form = signUpForm();
  const press = (caller) => caller.send('POST', '/auth/signUp', form, { 'idempotency-key': 'one' });
  await press(newBrowser(t));
  const browser = newBrowser(t);
  await press(browser);

  const code = await mailedCode(t, form.email);
  const { body } = await browser.post('/auth/verifyCode', { email: form.email, code, logIn: true });
  expect(body.session.userData.email).toBe(form.email);
});

test('the fifth try still counts, and goes on when it is repeated after a lost reply', async () => {
  const { email, code } = await begin();
  await atOnce(4, () => verify(email, otherThan(code)));
  expect((await verify(email, code)).status).toBe(201);
  expect((await verify(email, code)).status).toBe(201);
  t.clock.advance(15 * MINUTE);
  expect((await verify(email, code)).status).toBe(400);
});

test('of many guesses at once only five are checked, and then only a new code works', async () => {
  const { email, code } = await begin();
  const guesses = await atOnce(30, () => verify(email, otherThan(code)));
  expect(guesses.filter(({ body }) => body.message.includes('not correct'))).toHaveLength(5);
  expect((await verify(email, code)).body.message).toMatch(/too many times/);

  expect((await t.visitor.post('/auth/resendCode', { email })).status).toBe(200);
  expect((await verify(email, code)).status).toBe(400);
  expect((await verify(email, await mailedCode(t, email))).status).toBe(201);
});

test('a code entered twice at once makes one account', async () => {
  const { email, code } = await begin();
  expect(countStatuses(await atOnce(2, () => verify(email, code)))).toEqual({ 201: 2 });
  const admin = await t.newAccount('admin');
  expect((await admin.get(`/audit/all/1?q=${email}`)).body.total).toBe(1);
});

test('an address gets five codes an hour, and only the latest of those still queued', async () => {
  const { email } = await begin();
  const resend = () => t.visitor.post('/auth/resendCode', { email });
  expect(countStatuses(await atOnce(10, resend))).toEqual({ 200: 4, 429: 6 });
  expect(await t.visitor.post('/auth/signUp', signUpForm({ email }))).toMatchObject({
    status: 429,
    headers: { 'retry-after': '3600' },
  });
  expect(await t.deliverMail(email)).toHaveLength(1);

  t.clock.advance(HOUR);
  expect((await resend()).status).toBe(200);
});

test('no code is sent to an address that has not signed up', async () => {
  const email = newEmail();
  expect((await t.visitor.post('/auth/resendCode', { email })).body.message).toMatch(/No sign-up/);
  expect(await t.deliverMail(email)).toEqual([]);
});

test('the database holds neither the password nor the code', async () => {
  const { email, code } = await begin();
  const row = await t.site.db.read
    .selectFrom('signUps')
    .innerJoin('verificationCodes', 'subject', 'signUps.id')
    .selectAll()
    .where('email', '=', email)
    .executeTakeFirst();
  expect(row.passwordHash).toMatch(/^\$argon2id\$/);
  expect(row.codeHash).toHaveLength(43);
  expect(Object.values(row)).not.toContain(code);
  expect(JSON.stringify(row)).not.toContain(PASSWORD);
});

describe('when somebody else signs up with the same address', () => {
  const theirs = { password: 'not the owner’s', confirmPassword: 'not the owner’s' };

  test('the owner’s browser accepts only its own code, also after asking again', async () => {
    const browser = newBrowser(t);
    const { email } = await begin({}, browser);
    const other = await begin({ email, ...theirs }, newBrowser(t));
    expect((await verify(email, other.code, browser)).status).toBe(400);

    await browser.post('/auth/resendCode', { email });
    expect((await verify(email, await mailedCode(t, email), browser)).status).toBe(201);
    expect((await logIn(t.visitor, email)).status).toBe(200);
    expect((await verify(email, other.code)).status).toBe(400);
  });

  test('without cookies, a code activates the attempt that it was sent for', async () => {
    const { email, code } = await begin();
    await begin({ email, ...theirs });
    expect((await verify(email, code)).status).toBe(201);
    expect((await logIn(t.visitor, email)).status).toBe(200);
    expect((await logIn(t.visitor, email, theirs)).status).toBe(401);
  });
});

test('filling in the form again replaces the browser’s attempt for that address alone', async () => {
  const browser = newBrowser(t);
  const friend = await begin({}, browser);
  const first = await begin({}, browser);
  const second = await begin({ email: first.email, name: 'Sara Corrected' }, browser);

  expect((await verify(first.email, first.code)).status).toBe(400);
  expect((await verify(first.email, second.code, browser)).status).toBe(201);
  expect((await logIn(t.visitor, first.email)).body.userData.name).toBe('Sara Corrected');
  expect((await verify(friend.email, friend.code, browser)).status).toBe(201);
});

test('a sign-up does not take over an account that was added meanwhile', async () => {
  const { email, code } = await begin();
  await t.newAccount('admin', { email });
  expect((await verify(email, code)).status).toBe(409);
  expect((await logIn(t.visitor, email)).status).toBe(401);
});
