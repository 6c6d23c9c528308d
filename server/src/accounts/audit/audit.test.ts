import { Command } from 'commander';
import { createCaller } from '../../../test/caller';
import { addBlog } from '../../../test/sample-blogs';
import { addEvent, register } from '../../../test/sample-events';
import { publish } from '../../../test/sample-modules';
import {
  accountWithPassword,
  logIn,
  mailedResetLink,
  PASSWORD,
  signUpForm,
} from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { COMMAND_LINE } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { addTokenCommand } from '../../registry/tokens/token-command';
import { makeAdmin } from '../users/make-admin';

const t = useTestSite();
let admin, noor;
beforeEach(async () => {
  admin = await t.newAccount('admin', { name: 'Noor' });
  noor = `Noor (${admin.email})`;
  await t.site.db.write((trx) => trx.deleteFrom('journal').execute());
});

const search = async (q = '', page = 1) =>
  (await admin.get(`/audit/all/${page}?${new URLSearchParams({ q })}`)).body;
const lines = async (q = '') =>
  (await search(q)).data.map(({ actor, action, record, changes }) => [
    actor,
    action,
    record,
    ...changes,
  ]);
const everythingStored = async () =>
  JSON.stringify(await t.site.db.read.selectFrom('journal').selectAll().execute());

test('an event’s entries keep the names of the time, and only the fields that differ', async () => {
  const { id } = await addEvent(admin, { title: 'Rust' });
  await admin.put(`/events/update/${id}`, { title: 'Go', location: 'Hall A', capacity: 20 });
  await admin.put(`/user/${admin.id}`, { name: 'Noor Ali' });
  await admin.delete(`/events/delete/${id}`);
  expect(await lines('event')).toEqual([
    [`Noor Ali (${admin.email})`, 'Delete an event', 'Go'],
    [noor, 'Change an event', 'Rust', 'title', 'capacity'],
    [noor, 'Create an event', 'Rust'],
  ]);
});

test('a walk-in says its price, and a message and a deletion how many they reach', async () => {
  const event = await addEvent(admin, { title: 'Rust', price: 2 });
  await register(await t.newAccount('user'), event);
  await admin.post(`/events/${event.id}/walkIns`, { name: 'Omar' });
  await admin.post(`/events/${event.id}/message`, { subject: 'Room', message: 'Hall B' });
  await admin.delete(`/events/delete/${event.id}`);
  expect((await lines('event')).slice(0, 3)).toEqual([
    [noor, 'Delete an event', 'Rust', 'tickets cancelled: 2'],
    [noor, 'Mail a message to an event’s attendees', 'Rust', 'recipients: 1'],
    [noor, 'Add a walk-in to an event', 'Rust', 'price: KWD 2.000'],
  ]);
});

test('a role change says from and to, and a reset link’s user is named', async () => {
  const sara = await accountWithPassword(t);
  await admin.put(`/user/${sara.id}`, { role: 'member', name: sara.name });
  const { token } = await mailedResetLink(t, sara.email);
  await t.visitor.post('/auth/resetPassword', { token, password: 'a new password' });
  const named = `${sara.name} (${sara.email})`;
  expect(await lines()).toEqual([
    [named, 'Set a password', named],
    [noor, 'Change an account', named, 'role: user → member'],
  ]);
  expect(await everythingStored()).not.toContain(token);
});

test('somebody who takes another’s name is told from them', async () => {
  const namesake = await t.newAccount('admin', { name: 'Noor' });
  for (const each of [admin, namesake]) await addEvent(each);
  expect((await lines()).map(([actor]) => actor)).toEqual([`Noor (${namesake.email})`, noor]);
  expect(await lines(namesake.email)).toHaveLength(1);
});

test('a rollback names the version that it left and the one that it made live', async () => {
  for (const version of ['1', '2']) await publish(admin, { name: 'polls', version });
  await admin.post('/platform/modules/polls/rollback');
  expect(await lines('step back')).toEqual([
    [noor, 'Step back to what was live before', 'polls 1', 'live version: 2 → 1', 'releases'],
  ]);
});

test('no password, token, meeting link or post body is stored', async () => {
  await admin.post('/user/addUser', signUpForm({ role: 'member' }));
  const { token } = (await admin.post('/platform/tokens', { module: 'quiz' })).body;
  const meetingLink = 'https://example.com/secret';
  const event = await addEvent(admin, { eventType: 'online', meetingLink });
  await admin.put(`/events/update/${event.id}`, { meetingLink: `${meetingLink}2` });
  const post = await addBlog(admin, { content: 'A secret' });
  await admin.post(`/blogs/update/${post.id}`, { content: 'Another secret' });

  const stored = await everythingStored();
  expect((await search()).total).toBe(6);
  expect(await lines('meeting link')).toHaveLength(1);
  for (const secret of [PASSWORD, 'argon2', token, 'secret']) expect(stored).not.toContain(secret);
});

test('refusals, reads and what comes in crowds leave no entry', async () => {
  const [event, sara] = [await addEvent(admin), await accountWithPassword(t)];
  const replies = [
    await logIn(t.visitor, sara.email),
    await register(sara, event),
    await t.visitor.post('/contact', { email: sara.email, message: 'Hello' }),
    await sara.delete(`/events/delete/${event.id}`),
    await admin.put(`/events/update/${event.id}`, { capacity: 0 }),
  ];
  expect(replies.map(({ status }) => status)).toEqual([200, 201, 201, 403, 400]);
  expect((await search()).total).toBe(1);
});

test('commands and publishing tokens are named as such', async () => {
  const sara = await t.newAccount();
  await makeAdmin(t.site, sara.email);
  const program = new Command();
  addTokenCommand(program, (work) => work(t.site));
  await program.parseAsync(['token', 'create', 'quiz', '--label', 'CI'], { from: 'user' });
  const token = t.printed.at(-1);
  const team = createCaller(t.app, { accessToken: () => token });
  expect((await publish(team, { name: 'quiz' })).status).toBe(201);

  const [upload, ...commands] = await lines();
  expect(upload.slice(0, 2)).toEqual(['Token “CI” for quiz', 'Upload a version']);
  expect(commands).toEqual([
    ['Command line', 'Make a token that publishes one module', 'Token “CI” for quiz'],
    [
      'Command line',
      'Make an admin',
      `${sara.name} (${sara.email})`,
      'password',
      'role: user → admin',
    ],
  ]);
});

test('the log is paged, and searched by every word in any spelling', async () => {
  for (const name of ['أحمد محمد الصباح', ...Array(25).fill('Other')]) {
    t.clock.advance(1);
    await t.site.db.write((trx) =>
      record(trx, t.site, 'accounts.imported', { by: COMMAND_LINE, subject: { name } }),
    );
  }
  expect(await search('', 2)).toMatchObject({ total: 26, data: [{ record: 'أحمد محمد الصباح' }] });
  expect((await search('احمد COMMAND')).total).toBe(1);
  expect((await search('%')).total).toBe(0);
});

test('a deleted account’s name and address leave the log, and its entries stay', async () => {
  const zed = await t.newAccount('admin', { name: 'Zedekiah', email: 'zedekiah@example.edu' });
  const ticket = (await register(zed, await addEvent(zed))).body.data;
  await admin.delete(`/tickets/${ticket.id}`);
  await admin.put(`/user/${zed.id}`, { name: 'Zedekiah II', email: 'zedekiah2@example.edu' });
  expect((await search('zedekiah')).total).toBe(3);

  await zed.delete(`/user/${zed.id}`);
  expect(await everythingStored()).not.toMatch(new RegExp(`zedekiah|${zed.id}`, 'i'));
  expect((await search('deleted user')).total).toBe(4);
});
