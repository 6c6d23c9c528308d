import { createCaller } from '../../../test/caller';
import { atOnce, countStatuses } from '../../../test/replies';
import { addBlog } from '../../../test/sample-blogs';
import { addEvent } from '../../../test/sample-events';
import { accountWithPassword, logIn, newEmail, PASSWORD } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { MINUTE } from '../../core/durations';

const t = useTestSite();
const password = 'a new password';

async function onTwoDevices() {
  const sara = await accountWithPassword(t);
  const { accessToken } = (await logIn(t.visitor, sara.email)).body;
  const devices = [sara, createCaller(t.app, { accessToken: () => accessToken })];
  return {
    sara,
    change: (currentPassword) =>
      sara.put(`/user/${sara.id}/password`, { currentPassword, password }),
    statuses: () =>
      Promise.all(devices.map(async (one) => (await one.get(`/user/${sara.id}`)).status)),
  };
}

test('a new password needs the current one, and ends only the other sessions', async () => {
  const { sara, change, statuses } = await onTwoDevices();
  expect((await change('a guess')).body.errors).toEqual({
    currentPassword: 'That is not your current password.',
  });
  expect(await statuses()).toEqual([200, 200]);

  expect((await change(PASSWORD)).status).toBe(200);
  expect(await statuses()).toEqual([200, 401]);
  expect((await logIn(t.visitor, sara.email)).status).toBe(401);
  expect((await logIn(t.visitor, sara.email, { password })).status).toBe(200);
});

test('the current password can be guessed ten times in 15 minutes', async () => {
  const { change } = await onTwoDevices();
  expect(countStatuses(await atOnce(12, () => change('a guess')))).toEqual({ 400: 10, 429: 2 });
  expect((await change(PASSWORD)).status).toBe(429);
  t.clock.advance(15 * MINUTE);
  expect((await change(PASSWORD)).status).toBe(200);
});

test('signing out everywhere ends every session of that account, and no other', async () => {
  const [{ sara, statuses }, other] = [await onTwoDevices(), await onTwoDevices()];
  await sara.delete(`/user/${sara.id}/sessions`);
  expect([await statuses(), await other.statuses()]).toEqual([
    [401, 401],
    [200, 200],
  ]);
});

/** A member with a ticket, a waitlist place, a post and a message, each holding their `name`. */
async function busyMember(name) {
  const admin = await t.newAccount('admin');
  const member = await t.newAccount('member', { name, email: `${name}@example.edu` });
  const questions = JSON.stringify([{ id: 'diet', label: 'Diet', kind: 'text', required: false }]);
  const [open, full] = [
    await addEvent(admin, { questions }),
    await addEvent(admin, { questions, capacity: 1 }),
  ];
  const answers = { [open.questions[0].id]: `${name}’s diet` };
  const register = (who, { id }, answers?) =>
    who.post('/tickets/createTicket', { ticketData: { eventData: { eventId: id }, answers } });
  await register(member, open, answers);
  await register(admin, full);
  await member.post(`/events/${full.id}/waitlist`, { answers });
  await t.visitor.post('/contact', { name, email: member.email, message: `From ${name}` });
  return { admin, member, post: await addBlog(member) };
}

test('one file holds a person’s own records, and no secret', async () => {
  await busyMember('other');
  const { member } = await busyMember('dana');
  const { body, headers } = await member.get(`/user/${member.id}/data`);
  const answers = [{ question: 'Diet', answer: 'dana’s diet' }];
  expect(headers['content-disposition']).toBe('attachment; filename="my-data.json"');
  expect(body).toMatchObject({
    account: { name: 'dana', email: 'dana@example.edu' },
    tickets: [{ event: 'Sample workshop', answers, checkedInAt: null }],
    waitlist: [{ position: 1, answers }],
    posts: [{ title: 'Sample post', content: 'Hello, club.' }],
    contactMessages: [{ message: 'From dana' }],
  });
  expect(JSON.stringify(body)).not.toMatch(/passwordHash|code"/i);
});

async function tablesHolding(text) {
  const db = t.site.db.read;
  const found = [];
  for (const { name } of await db.introspection.getTables()) {
    const rows = await db.selectFrom(name).selectAll().execute();
    if (JSON.stringify(rows).includes(text)) found.push(name);
  }
  return found;
}

test('no table names a person who deleted their account, and their post stays', async () => {
  const { admin, member, post } = await busyMember('zedekiah');
  await admin.put(`/user/${member.id}`, { email: `zedekiah-${newEmail()}` });
  await member.put(`/user/${member.id}`, { email: `zedekiah-${newEmail()}` });
  expect(await tablesHolding('zedekiah')).toEqual(
    expect.arrayContaining(['auditLog', 'outbox', 'tickets', 'waitlist', 'contactMessages']),
  );

  expect((await member.delete(`/user/${member.id}`)).status).toBe(200);
  expect(await tablesHolding('zedekiah')).toEqual([]);
  expect(await tablesHolding(post.id)).toEqual(['blogs']);
});
