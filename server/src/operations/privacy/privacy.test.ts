import { createCaller } from '../../../test/caller';
import { atOnce, countStatuses } from '../../../test/replies';
import { addBlog } from '../../../test/sample-blogs';
import { addEvent, register } from '../../../test/sample-events';
import { publish, statusOf } from '../../../test/sample-modules';
import {
  accountWithPassword,
  askToMove,
  logIn,
  mailedCode,
  newEmail,
  PASSWORD,
} from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { MINUTE } from '../../core/durations';
import { PERSONAL_DATA } from '../../floors';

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
  const join = (who, { id }, answers?) =>
    who.post('/tickets/createTicket', { ticketData: { eventData: { eventId: id }, answers } });
  await join(member, open, answers);
  await join(admin, full);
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
  const moved = `zedekiah-${newEmail()}`;
  await askToMove(t, member, moved);
  await member.post(`/user/${member.id}/verifyEmail`, { code: await mailedCode(t, moved) });
  await askToMove(t, member, `zedekiah-${newEmail()}`);
  expect(await tablesHolding('zedekiah')).toEqual(
    expect.arrayContaining(['journal', 'outbox', 'tickets', 'waitlist', 'contactMessages']),
  );

  expect((await member.delete(`/user/${member.id}`)).status).toBe(200);
  expect(await tablesHolding('zedekiah')).toEqual([]);
  expect(await tablesHolding(post.id)).toEqual(['blogs', 'journal']);
});

/** Tables that say nothing of any person. A new table goes here, or into a floor's `personalData`. */
const IMPERSONAL = [
  'clubSettings',
  'eventModules',
  'events',
  'eventSlugs',
  'fileIds',
  'mailCounts',
  'mailPause',
  'moduleCrashes',
  'modules',
  'moduleTallies',
  'rateLimits',
  'registry',
  'reminders',
  'setupMarks',
];
const NAMES_A_PERSON =
  /(user|author|actor|person|owner|scanner|sender|holder)(id|name)$|by(id)?$|email|phone|recipient/i;

test('every table that names a person is spoken for, once', async () => {
  const tables = await t.site.db.read.introspection.getTables();
  const spokenFor = PERSONAL_DATA.flatMap((kept) => kept.tables);
  expect([...spokenFor, ...IMPERSONAL].sort()).toEqual(tables.map(({ name }) => name).sort());

  const unspoken = tables
    .filter(({ name }) => IMPERSONAL.includes(name))
    .flatMap(({ name, columns }) => columns.map((column) => `${name}.${column.name}`));
  expect(unspoken.filter((column) => NAMES_A_PERSON.test(column))).toEqual([]);
});

test('what an organiser did is in their file, and names them nowhere once they are gone', async () => {
  const admin = await t.newAccount('admin');
  const zuleika = await t.newAccount('admin', { name: 'Zuleika', email: 'zuleika@example.edu' });
  const guest = await t.newAccount('user', { name: 'Another person' });
  const event = await addEvent(zuleika);
  const { code } = (await register(guest, event)).body.data;
  await zuleika.post(`/events/${event.id}/message`, {
    subject: 'Bring a laptop',
    message: 'Please.',
  });
  await zuleika.post('/tickets/scan', { qrId: code, eventId: event.id });
  await zuleika.put(`/user/${guest.id}`, { role: 'member' });
  await publish(zuleika, { name: 'quiz' });
  const { token } = (await zuleika.post('/platform/tokens', { module: 'quiz' })).body;
  const team = createCaller(t.app, { accessToken: () => token });
  await publish(team, { name: 'quiz', version: '2' });
  await askToMove(t, zuleika, 'zuleika-typo@example.edu');
  await askToMove(t, zuleika, 'zuleika-new@example.edu');

  const { body } = await zuleika.get(`/user/${zuleika.id}/data`);
  expect(body).toMatchObject({
    messagesToAttendees: [{ subject: 'Bring a laptop' }],
    scansMade: [{ event: event.title, verdict: 'admitted' }],
    modulesPublished: [{ version: '1' }, { version: '2' }],
    publishingTokens: [{ module: 'quiz' }],
    activity: expect.arrayContaining([
      expect.objectContaining({ action: 'Create an event', byYou: true }),
    ]),
  });
  expect(JSON.stringify(body)).not.toContain('Another person');
  expect(JSON.stringify(body)).not.toContain(token);

  await admin.delete(`/user/${zuleika.id}?keepTokens=true`);
  await publish(team, { name: 'quiz', version: '3' });
  for (const trace of ['Zuleika', 'zuleika', zuleika.id])
    expect(await tablesHolding(trace)).toEqual([]);
  expect((await statusOf(admin, 'quiz')).versions.map(({ publishedBy }) => publishedBy)).toEqual([
    'Token made by Deleted user',
    'Token made by Deleted user',
    'Deleted user',
  ]);
});
