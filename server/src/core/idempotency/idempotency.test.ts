import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { createCaller } from '../../../test/caller';
import { blogForm, storedUploads } from '../../../test/sample-blogs';
import { addEvent, eventForm } from '../../../test/sample-events';
import { useTestSite } from '../../../test/test-site';
import { DAY, MINUTE } from '../durations';
import { countRows } from '../database/count-rows';
import { pruneKeys } from './used-keys';

const t = useTestSite();

const press = (caller, path, body, key) =>
  caller.send('POST', path, body, { 'idempotency-key': key });
const count = (table) => countRows(t.site.db.read.selectFrom(table));
const order = ({ id }) => ({ ticketData: { eventData: { eventId: id } } });
const stored = async () =>
  JSON.stringify(await t.site.db.read.selectFrom('usedKeys').selectAll().execute());

let admin, event, key;
beforeEach(async () => {
  admin = await t.newAccount('admin');
  event = await addEvent(admin);
  key = randomUUID();
});

/** The same person, calling another process. */
async function elsewhere(account) {
  const password = 'Another-pass-1';
  const email = `${randomUUID()}@example.edu`;
  const person = { name: 'Sample', email, password, confirmPassword: password, role: 'admin' };
  await account.post('/user/addUser', { ...person, phoneNumber: '+96551234567' });
  const { accessToken } = (await t.visitor.post('/auth/logIn', { email, password })).body;
  const { app } = await t.startSecondServer();
  return [t.app, app].map((each) => createCaller(each, { accessToken: () => accessToken }));
}

const CREATING = [
  ['events', () => '/events', () => eventForm()],
  ['blogs', () => '/blogs/create', () => blogForm()],
  ['tickets', () => `/events/${event.id}/walkIns`, () => ({ name: 'Omar Ali' })],
  ['tickets', () => '/tickets/createTicket', () => order(event)],
  [
    'eventMessages',
    () => `/events/${event.id}/message`,
    () => ({ subject: 'Room', message: 'We have moved.' }),
  ],
  ['contactMessages', () => '/contact', () => ({ email: 'a@example.edu', message: 'Hello' })],
];

describe.each(CREATING)('a call that adds to %s', (table, path, body) => {
  test('is done once, however often and wherever it is sent, with one answer for all', async () => {
    await admin.post('/tickets/createTicket', order(event));
    const [here, there] = await elsewhere(admin);
    const before = await count(table);
    const send = async (caller) => press(caller, path(), await body(), key);

    // Two connections to SQLite in one thread cannot wait for each other's lock.
    const together = t.site.db.dialect === 'sqlite' ? [here, here] : [here, here, there];
    const answers = [...(await Promise.all(together.map(send))), await send(there)];

    expect(answers[0].status).toBeLessThan(300);
    for (const { status, body } of answers)
      expect([status, body]).toEqual([answers[0].status, answers[0].body]);
    expect(answers.filter(({ headers }) => !headers['foyer-replayed'])).toHaveLength(1);
    expect(await count(table)).toBe(before + 1);
  });
});

test('a try that another process overtakes while it uploads gets that one’s answer', async () => {
  const [here, there] = await elsewhere(admin);
  const uploads = (await storedUploads(t)).length;
  const put = t.site.files.put.bind(t.site.files);
  let winner;
  jest.spyOn(t.site.files, 'put').mockImplementationOnce(async (...file) => {
    winner = await press(there, '/events', await eventForm(), key);
    return put(...file);
  });

  const loser = await press(here, '/events', await eventForm(), key);
  expect([loser.status, loser.body]).toEqual([201, winner.body]);
  const filesOfOne = (await storedUploads(t)).length - uploads;
  await admin.post('/events', await eventForm());
  expect((await storedUploads(t)).length).toBe(uploads + 2 * filesOfOne);
});

test('a repeat says whether its body is the one that was saved', async () => {
  const add = (name) => press(admin, `/events/${event.id}/walkIns`, { name }, key);
  const first = await add('Omar');
  expect((await add('Omar')).headers['foyer-replayed']).toBe('same-body');
  expect(await add('Layla')).toMatchObject({
    body: first.body,
    headers: { 'foyer-replayed': 'other-body' },
  });
});

test('nobody gets another’s answer, signed in or not', async () => {
  const holders = await t.newAccounts(2);
  const [tickets, messages] = [await count('tickets'), await count('contactMessages')];
  for (const holder of holders) {
    await press(holder, '/tickets/createTicket', order(event), key);
    await press(t.visitor, '/contact', { email: holder.email, message: 'Hello' }, key);
  }
  expect([await count('tickets'), await count('contactMessages')]).toEqual([
    tickets + 2,
    messages + 2,
  ]);
});

test('a refusal does not use the key up, even one that counted a wrong guess', async () => {
  await admin.put(`/user/${admin.id}`, { email: `${key}@example.edu` });
  const guess = () => press(admin, `/user/${admin.id}/verifyEmail`, { code: '000000' }, key);
  await guess();
  const again = await guess();
  expect([again.status, again.headers['foyer-replayed']]).toEqual([400, undefined]);
});

test.each([
  ['a walk-in', () => `/events/${event.id}/walkIns`, () => ({ name: 'Omar' })],
  ['a registration', () => '/tickets/createTicket', () => order(event)],
])('%s whose process stops between its commit and its answer is not redone', async (_, ...call) => {
  const send = () => press(admin, call[0](), call[1](), key);
  const before = await count('tickets');
  const { write } = t.site.db;
  const dying = jest
    .spyOn(t.site.db, 'write')
    .mockImplementationOnce(write)
    .mockRejectedValueOnce(new Error('Killed'));
  await send();
  dying.mockRestore();
  t.clock.advance(MINUTE);

  expect(await send()).toMatchObject({ status: 409, body: { code: 'already_done' } });
  expect(await count('tickets')).toBe(before + 1);
});

test('a change that is rolled back takes its key with it', async () => {
  const rename = (from, to) =>
    t.site.db.write((trx) =>
      sql`alter table ${sql.table(from)} rename to ${sql.table(to)}`.execute(trx),
    );
  const send = () => press(admin, `/events/${event.id}/walkIns`, { name: 'Omar' }, key);
  await rename('journal', 'away');
  t.site.log.level = 'silent';
  const failed = await send().finally(() => rename('away', 'journal'));
  t.site.log.level = 'error';
  expect([failed.status, (await send()).status]).toEqual([500, 201]);
});

test('a publishing token is neither stored nor shown again', async () => {
  const make = () => press(admin, '/platform/tokens', { module: 'quiz' }, key);
  const { token, ...rest } = (await make()).body;
  expect((await make()).body).toEqual(rest);
  expect(await stored()).not.toContain(token);
});

test('what is stored of a body cannot be made again without its key', async () => {
  for (const one of [key, randomUUID()])
    await press(admin, `/events/${event.id}/walkIns`, { name: 'Salma Salt' }, one);
  const hashes = await t.site.db.read
    .selectFrom('usedKeys')
    .select('bodyHash')
    .distinct()
    .where('userId', '=', admin.id)
    .execute();
  expect(hashes).toHaveLength(2);
});

test('answers go with the account that got them, or that they name', async () => {
  const email = 'zedekiah@example.edu';
  const password = 'Another-pass-1';
  const person = { name: 'Zed', email, password, confirmPassword: password, role: 'user' };
  const add = () => press(admin, '/user/addUser', { ...person, phoneNumber: '51234567' }, key);
  const { id } = (await add()).body.data;
  const holder = await t.newAccount();
  const ticket = (await press(holder, '/tickets/createTicket', order(event), key)).body.data;
  expect(await stored()).toContain(email);

  for (const gone of [id, holder.id]) await admin.delete(`/user/${gone}`);
  for (const trace of [email, holder.id, ticket.id]) expect(await stored()).not.toContain(trace);
  t.clock.advance(MINUTE);
  expect((await add()).body.code).toBe('already_done');
});

test('a key lasts a day', async () => {
  const send = () => press(t.visitor, '/contact', { email: 'b@example.edu', message: 'Hi' }, key);
  await send();
  t.clock.advance(DAY - 1);
  expect((await send()).headers['foyer-replayed']).toBe('same-body');
  t.clock.advance(1);
  const fresh = await send();
  expect([fresh.status, fresh.headers['foyer-replayed']]).toEqual([201, undefined]);

  t.clock.advance(DAY);
  await pruneKeys(t.site);
  expect(await count('usedKeys')).toBe(0);
});
