import { randomUUID } from 'node:crypto';
import { createCaller } from '../../../test/caller';
import { addEvent, register } from '../../../test/sample-events';
import { join, standings } from '../../../test/sample-waitlist';
import { askForCode, askToMove, mailedCode, newEmail } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
let admin, open, forStudents;
const setDomains = (...allowedEmailDomains) => admin.put('/club', { allowedEmailDomains });
const outsider = () => `${randomUUID()}@example.com`;

beforeAll(async () => {
  admin = await t.newAccount('admin');
  open = await addEvent(admin, { audience: 'anyone' });
  forStudents = await addEvent(admin);
});
beforeEach(() => setDomains('example.edu'));

async function enter(email, eventId?) {
  const code = await askForCode(t, email, eventId);
  const { body } = await t.visitor.post('/auth/codeLogIn', { email, code, name: 'Sara' });
  const caller = createCaller(t.app, { accessToken: () => body.accessToken });
  return { ...body.userData, ...caller, refusal: body.code };
}
const isGuest = async ({ email }) => (await admin.get(`/user/all/1?q=${email}`)).body[0].isGuest;

test('an outsider makes an account only through a coming event that is open to anyone', async () => {
  const gone = await addEvent(admin, { audience: 'anyone' });
  expect((await admin.delete(`/events/delete/${gone.id}`)).status).toBe(200);
  for (const eventId of [undefined, forStudents.id, gone.id, 'no-such-event']) {
    expect((await enter(outsider(), eventId)).refusal).toBe('email_domain_not_allowed');
  }
  const { email } = await enter(outsider(), open.id);
  expect((await enter(email)).isGuest).toBe(true);
  expect((await enter(newEmail(), open.id)).isGuest).toBe(false);

  const now = t.clock.now();
  t.clock.set('2028-01-01');
  expect((await enter(outsider(), open.id)).refusal).toBe('email_domain_not_allowed');
  t.clock.set(now);
});

test('a guest registers and waits only where anyone may', async () => {
  const guest = await enter(outsider(), open.id);
  const full = await addEvent(admin, { capacity: 1 });
  const fullAndOpen = await addEvent(admin, { capacity: 1, audience: 'anyone' });
  for (const event of [full, fullAndOpen]) await register(admin, event);

  const refused = { status: 403, body: { code: 'students_only' } };
  expect(await register(guest, forStudents)).toMatchObject(refused);
  expect(await join(guest, full)).toMatchObject(refused);
  expect((await register(guest, open)).status).toBe(201);
  expect((await join(guest, fullAndOpen)).body.success).toBe(true);
});

test('closing an event to guests leaves their tickets, and takes them out of its line', async () => {
  const event = await addEvent(admin, { capacity: 1, audience: 'anyone' });
  const [seated, waiting] = [await enter(outsider(), open.id), await enter(outsider(), open.id)];
  const student = await enter(newEmail());
  await register(seated, event);
  for (const person of [waiting, student]) await join(person, event);
  const people = [seated, waiting, student];
  const close = (more = {}) =>
    admin.put(`/events/update/${event.id}`, { audience: 'students', capacity: 3, ...more });

  const base = (await admin.get(`/events/${event.id}`)).body.data;
  expect(JSON.stringify((await close({ base })).body)).toContain('will_remove_guests');
  expect(await standings(people, event)).toEqual(['ticket', 1, 2]);
  await close();
  expect(await standings(people, event)).toEqual(['ticket', 'out', 'ticket']);
  expect((await t.deliverMail(waiting.email)).at(-1).subject).toMatch(/^Removed from the waitlist/);
});

test('a guest is not asked for a student number', async () => {
  await admin.put('/club', { newcomerFields: ['studentNumber'] });
  const [guest, student] = [await enter(outsider(), open.id), await enter(newEmail(), open.id)];
  await admin.put('/club', { newcomerFields: [] });
  expect([guest.refusal, student.refusal]).toEqual([undefined, 'newcomer_details_needed']);
});

test('new domains make nobody a guest, and a guest counts as a student while theirs is listed', async () => {
  const guest = await enter(outsider(), open.id);
  const student = await enter(newEmail());
  const imported = await t.newAccount('user', { email: outsider() });
  await setDomains('example.com');
  expect([await isGuest(guest), await isGuest(student)]).toEqual([false, false]);
  await setDomains('example.edu');
  expect([await isGuest(guest), await isGuest(imported)]).toEqual([true, false]);
  await admin.put(`/user/${guest.id}`, { role: 'member' });
  expect(await isGuest(guest)).toBe(false);
});

test('a guest may move to any address, and stops being one at the club’s', async () => {
  const guest = await enter(outsider(), open.id);
  async function moveTo(email) {
    await askToMove(t, guest, email);
    const code = await mailedCode(t, email);
    return (await guest.post(`/user/${guest.id}/verifyEmail`, { code })).body.data.isGuest;
  }
  expect(await moveTo(outsider())).toBe(true);
  expect(await moveTo(newEmail())).toBe(false);
  expect((await register(guest, forStudents)).status).toBe(201);
});
