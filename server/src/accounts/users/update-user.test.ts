import { atOnce, countStatuses } from '../../../test/replies';
import {
  accountWithPassword,
  askToMove,
  logIn,
  mailedCode,
  mailedResetLink,
  newEmail,
  otherThan,
  PASSWORD,
} from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
let sara, admin;
beforeEach(async () => {
  [sara, admin] = [await accountWithPassword(t), await t.newAccount('admin')];
});

const update = (changes, caller = sara) => caller.put(`/user/${sara.id}`, changes);
const verify = (code) => sara.post(`/user/${sara.id}/verifyEmail`, { code });
const profile = async () => (await sara.get(`/user/${sara.id}`)).body.data;

async function askForNewEmail() {
  const email = newEmail();
  await askToMove(t, sara, email);
  return { email, code: await mailedCode(t, email) };
}

test('a profile changes only in the fields that are sent, and empty text clears one', async () => {
  const changes = { name: 'Sara Renamed', phoneNumber: '٥١٢٣٤٥٦٧', college: 'Arts', major: 'Film' };
  expect((await update(changes)).body.message).toBe('Profile updated successfully');
  await update({ email: sara.email.toUpperCase(), major: '', passwordHash: 'x', id: admin.id });

  expect(await profile()).toMatchObject({
    name: 'Sara Renamed',
    phoneNumber: '+96551234567',
    college: 'Arts',
    major: null,
    pendingEmail: null,
  });
  expect((await logIn(t.visitor, sara.email)).status).toBe(200);
  expect((await admin.get('/user/count?q=renamed')).body.count).toBe(1);
});

test('a name that an admin corrected meanwhile is not overwritten unseen', async () => {
  await update({ name: 'Theirs' }, admin);
  const { review } = (await update({ name: 'Mine', base: { name: sara.name } })).body;
  expect(review.clashes).toMatchObject([{ label: 'Name', mine: 'Mine', theirs: 'Theirs' }]);
  expect((await profile()).name).toBe('Theirs');
});

test('one bad field saves nothing', async () => {
  expect((await update({ name: 'Changed', phoneNumber: 'none' })).status).toBe(400);
  expect((await update({ name: 'Changed', email: newEmail() })).status).toBe(400);
  expect((await update({ name: 'Changed', email: admin.email }, admin)).status).toBe(409);
  expect((await profile()).name).toBe(sara.name);
});

test('only an admin changes a role, and it holds from the next request', async () => {
  expect((await update({ role: 'admin' })).status).toBe(403);
  expect((await update({ role: 'user' })).status).toBe(200);
  await update({ role: 'admin' }, admin);
  expect((await sara.get('/user/count')).status).toBe(200);
  await update({ role: 'member' }, admin);
  expect((await sara.get('/user/count')).status).toBe(403);
});

test('one’s own new address waits until its code is entered', async () => {
  const { email, code } = await askForNewEmail();
  expect(await profile()).toMatchObject({ email: sara.email, pendingEmail: email });
  expect((await logIn(t.visitor, email)).status).toBe(401);

  expect((await verify(otherThan(code))).status).toBe(400);
  expect((await verify(code)).body.data).toMatchObject({ email, pendingEmail: null });
  expect((await logIn(t.visitor, email)).status).toBe(200);
  expect((await logIn(t.visitor, sara.email)).status).toBe(401);
  expect((await verify(code)).body.message).toBe('No new email is waiting to be verified.');
});

test('one’s own new address needs the password', async () => {
  const email = newEmail();
  expect((await update({ email })).body.code).toBe('password_needed');
  expect((await update({ email, currentPassword: 'a guess' })).body.code).toBe('wrong_password');
  expect([(await profile()).pendingEmail, await t.deliverMail(email)]).toEqual([null, []]);
  expect((await update({ email, currentPassword: PASSWORD })).body.message).toBe(
    `We sent a code to ${email}.`,
  );
});

test('an account with no password proves itself with a code to its present address, once', async () => {
  const move = (changes = {}) => admin.put(`/user/${admin.id}`, { email: newEmail(), ...changes });
  expect((await move()).body.code).toBe('code_needed');
  const currentCode = await mailedCode(t, admin.email);
  expect((await move({ currentCode: otherThan(currentCode) })).body.errors).toHaveProperty(
    'currentCode',
  );
  expect((await move({ currentCode })).status).toBe(200);
  expect((await move({ currentCode })).status).toBe(400);
});

test('a new address obeys the club’s domain rule, and an old one outside it can stay', async () => {
  await admin.put('/club', { allowedEmailDomains: ['uni.example'] });
  const replies = [
    await askToMove(t, sara, newEmail()),
    await update({ name: 'Sara', email: sara.email }),
    await askToMove(t, sara, 'sara@uni.example'),
  ];
  await admin.put('/club', { allowedEmailDomains: [] });
  expect(replies.map(({ body }) => body.code)).toEqual([
    'email_domain_not_allowed',
    undefined,
    undefined,
  ]);
});

test('the old address is told when a change is asked for, and when it is made', async () => {
  const email = newEmail();
  await askToMove(t, sara, email);
  const mails = await t.deliverMail();
  const [code] = mails.flatMap(({ text }) => /^\d{6}$/m.exec(text) ?? []).slice(-1);
  const warnings = mails.filter(({ to }) => JSON.stringify(to).includes(sara.email));
  expect(warnings).toMatchObject([{ text: expect.stringContaining(email) }]);

  await verify(code);
  expect(await t.deliverMail(sara.email)).toMatchObject([
    { subject: expect.stringContaining('has a new address') },
  ]);
});

test.each([
  ['by its owner', () => sara.delete(`/user/${sara.id}/pendingEmail`)],
  [
    'by a new password',
    async () => {
      const { token } = await mailedResetLink(t, sara.email);
      return t.visitor.post('/auth/resetPassword', { token, password: PASSWORD });
    },
  ],
])('a new address is withdrawn %s', async (_title, withdraw) => {
  const { code } = await askForNewEmail();
  await t.deliverMail(sara.email);
  expect((await withdraw()).status).toBe(200);
  expect((await admin.post(`/user/${sara.id}/verifyEmail`, { code })).body.code).toBe(
    'no_email_waiting',
  );
});

test('asking for somebody else’s address tells nothing, and they are mailed no code', async () => {
  expect(await askToMove(t, sara, admin.email)).toMatchObject({
    status: 200,
    body: { data: { pendingEmail: admin.email } },
  });
  const [{ text }] = await t.deliverMail(admin.email);
  expect(text).toContain('already has an account');
  expect(text).not.toMatch(/^\d{6}$/m);
});

test('a code for one address does not confirm another', async () => {
  const { code } = await askForNewEmail();
  await askToMove(t, sara, newEmail());
  expect((await verify(code)).status).toBe(400);
});

test('the code allows five tries, and an address gets five codes an hour', async () => {
  const { email, code } = await askForNewEmail();
  await atOnce(5, () => verify(otherThan(code)));
  expect((await verify(code)).body.message).toMatch(/too many times/);
  expect(countStatuses(await atOnce(6, () => update({ email })))).toEqual({ 200: 4, 429: 2 });
});

test('an address that somebody else took meanwhile is refused', async () => {
  const { email, code } = await askForNewEmail();
  await t.newAccount('user', { email });
  expect((await verify(code)).status).toBe(409);
});

test('an admin corrects somebody else’s address at once, but verifies their own', async () => {
  await askForNewEmail();
  const [email, own] = [newEmail(), newEmail()];
  expect((await update({ email }, admin)).body.data).toMatchObject({ email, pendingEmail: null });
  expect((await askToMove(t, admin, own)).body.data.pendingEmail).toBe(own);
});

test('a deleted account is signed out and not found, and its address is free again', async () => {
  const path = `/user/${sara.id}`;
  expect((await admin.delete(path)).status).toBe(200);
  expect((await sara.get(path)).status).toBe(401);
  const replies = [await admin.get(path), await admin.put(path, {}), await admin.delete(path)];
  expect(countStatuses(replies)).toEqual({ 404: 3 });
  await expect(t.newAccount('user', { email: sara.email })).resolves.toBeDefined();
});

test('a stored phone of the wrong length holds up no other change, but a new one is refused', async () => {
  const owner = await t.newAccount('user', { phoneNumber: '+9655123456' });
  const save = (phoneNumber: string) =>
    owner.put(`/user/${owner.id}`, { name: 'New', phoneNumber });
  expect((await save('+9655123456')).status).toBe(200);
  expect((await save('6123456')).body.code).toBe('phone_wrong_length');
});
