import { atOnce, countStatuses } from '../../../test/replies';
import {
  accountWithPassword,
  logIn,
  mailedCode,
  newEmail,
  otherThan,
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
  await update({ email });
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

test('one bad field saves nothing', async () => {
  expect((await update({ name: 'Changed', phoneNumber: 'none' })).status).toBe(400);
  expect((await update({ name: 'Changed', email: admin.email })).status).toBe(409);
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

test('a code for one address does not confirm another', async () => {
  const { code } = await askForNewEmail();
  await update({ email: newEmail() });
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
  expect((await admin.put(`/user/${admin.id}`, { email: own })).body.data.pendingEmail).toBe(own);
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
