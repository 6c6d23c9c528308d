import { readdir } from 'node:fs/promises';
import { watchLive } from '@foyer-club/server/testing';
import pg from 'pg';
import { freePort } from '../../scripts/free-port.js';
import { formOf } from '../support/api';
import { walkFromSignUpToDoor } from '../support/main-journey';
import { publishModule } from '../support/sample-module';
import { startServer } from '../support/server-process';
import { test as base, expect } from '../support/test';
import { startTwoProcesses, type TwoProcesses } from '../support/two-processes';

const DAY = 24 * 60 * 60 * 1000;

// All of these share one site, in one worker.
let site: TwoProcesses, a: TwoProcesses['a'], b: TwoProcesses['b'], students, firstOutput: string;
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
const test = base.extend({ site: ({}, use) => use(site), baseURL: undefined });
test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  site = await startTwoProcesses();
  ({ a, b } = site);
  firstOutput = site.output();
  students = await times(24, () => site.addAccount('user'));
  // Logged in beforehand, so that their requests can arrive together.
  await Promise.all(
    students.map((student) => site.call(student, `GET /tickets/count/all/${student.id}`)),
  );
});
test.afterAll(() => site.close());

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)));
const either = (n: number) => [a, b][n % 2];

const post = ({ url }, path, body = {}, headers = {}) =>
  fetch(`${url}/api${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

/** For what no route shows: the code inside a QR image, and whether mail is still waiting. */
async function query(text: string, values = []) {
  const client = new pg.Client(a.env.DATABASE_URL);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

async function recipientsOnceAllIsSent(subject: RegExp) {
  await expect.poll(() => query('select kind from outbox')).toEqual([]);
  return site
    .mailsAbout(subject)
    .map((mail) => mail.to.value[0].address)
    .sort();
}

test('starting together makes one admin and installs each module once', async () => {
  expect(firstOutput.match(/Password:/g)).toHaveLength(1);
  expect(firstOutput).not.toMatch(/not installed|missing|different secret|"level"/);

  const { modules } = await a.call(undefined, 'GET /platform/registry');
  expect(modules).toHaveLength(5);
  for (const { entry } of modules) {
    for (const { url } of [a, b]) expect((await fetch(url + entry)).status).toBe(200);
  }
  // The five modules and the three extras.
  expect(await query('select action from "moduleHistory"')).toHaveLength(8);
});

test('a session begun on one is refreshed and ended on the other', async () => {
  const cookieOf = (reply: Response) => ({ cookie: reply.headers.getSetCookie()[0].split(';')[0] });
  const loggedIn = await post(a, '/auth/logIn', site.admin);
  const headers = { authorization: `Bearer ${(await loggedIn.json()).accessToken}` };
  const statusOn = async ({ url }) => (await fetch(`${url}/api/user/count`, { headers })).status;
  expect([await statusOn(a), await statusOn(b)]).toEqual([200, 200]);

  const refreshed = await post(b, '/auth/refresh', {}, cookieOf(loggedIn));
  expect(refreshed.status).toBe(200);
  await post(b, '/auth/logOut', {}, cookieOf(refreshed));
  expect(await statusOn(a)).toBe(401);
  expect((await post(a, '/auth/refresh', {}, cookieOf(refreshed))).status).toBe(401);
});

test('failed logins count against one limit', async () => {
  const guess = { email: (await site.addAccount('user')).email, password: 'a wrong password' };
  const statuses = [];
  for (let n = 0; n < 12; n++) statuses.push((await post(either(n), '/auth/logIn', guess)).status);
  expect(statuses.map((status) => status === 429)).toEqual([...Array(10).fill(false), true, true]);
});

test('a person’s module reports count against one limit', async () => {
  const report = { module: 'none', version: '1', outcome: 'failed' };
  const outcomes = await times(64, () =>
    site.call(students[0], 'POST /platform/reports', report).then(
      () => 'taken',
      ({ message }) => /Too many reports/.exec(message)?.[0] ?? message,
    ),
  );
  expect(tally(outcomes)).toEqual({ taken: 60, 'Too many reports': 4 });
});

test('what one publishes, releases or rolls back, the other serves at once', async () => {
  async function servedBy(one) {
    const { modules } = await one.call(undefined, 'GET /platform/registry');
    const { version, entry } = modules.find(({ name }) => name === 'quiz');
    expect((await fetch(one.url + entry)).status).toBe(200);
    expect(await (await fetch(one.url)).text()).toContain(entry);
    return version;
  }
  await publishModule(a, { name: 'quiz', version: '1.0.0' });
  expect(await servedBy(b)).toBe('1.0.0');
  await publishModule(b, { name: 'quiz', version: '2.0.0' }, 'as=preview');
  expect(await servedBy(a)).toBe('1.0.0');
  await b.call(site.admin, 'POST /platform/modules/quiz/release', { version: '2.0.0' });
  expect([await servedBy(a), await servedBy(b)]).toEqual(['2.0.0', '2.0.0']);
  await a.call(site.admin, 'POST /platform/modules/quiz/rollback');
  expect(await servedBy(b)).toBe('1.0.0');
});

test('club settings saved on one show on the other', async () => {
  const pageOnB = async () => (await fetch(b.url)).text();
  expect(await pageOnB()).not.toContain('Sample Chess Club');
  await a.call(site.admin, 'PUT /club', { name: 'Sample Chess Club' });
  expect(await pageOnB()).toContain('Sample Chess Club');
});

// The journey expects its event to be the site's first.
test('a student signs up, registers and is admitted through a round-robin proxy', ({
  openBrowser,
}) => walkFromSignUpToDoor(site, openBrowser));

test('an upload to one is served by the other, and is on neither’s disk', async () => {
  const { coverImage } = await a.addEvent();
  const [fromA, fromB] = await times(2, (n) =>
    fetch(`${either(n).url}/uploads/eventsImage/${coverImage}`),
  );
  expect([fromB.status, fromB.headers.get('content-type')]).toEqual([
    200,
    expect.stringMatching(/^image/),
  ]);
  expect(await fromB.arrayBuffer()).toEqual(await fromA.arrayBuffer());
  expect(await times(2, (n) => readdir(either(n).env.DATA_DIR))).toEqual([[], []]);
});

test('a sell-out across both gives exactly the seats, and one mail for each', async () => {
  const event = await site.addEvent({ title: 'Sample sell-out', capacity: 10 });
  // Everybody asks twice, and the two requests go to different processes.
  const asking = students.flatMap((student) => [student, student]);
  const outcomes = await Promise.allSettled(
    asking.map((student) => site.addTicket(student, event)),
  );

  const winners = asking.filter((_, n) => outcomes[n].status === 'fulfilled');
  expect([winners.length, new Set(winners).size]).toEqual([10, 10]);
  for (const { reason } of outcomes) if (reason) expect(reason.message).toContain(': 400 ');
  for (const one of [a, b]) {
    expect((await one.call(undefined, `GET /events/${event.id}`)).data.availableTickets).toBe(0);
  }
  expect(await recipientsOnceAllIsSent(/Your ticket: Sample sell-out/)).toEqual(
    winners.map(({ email }) => email).sort(),
  );
});

test('three doors admit each ticket once, and both count the arrivals', async () => {
  const event = await site.addEvent();
  const doors = await times(3, () => site.addAccount('scanner'));
  const attendanceOn = (one) => one.call(site.admin, `GET /door/${event.id}/attendance`);
  await times(8, (n) => site.addTicket(students[n], event));
  for (const one of [a, b])
    expect(await attendanceOn(one)).toMatchObject({ arrived: 0, expected: 8 });

  for (const { code } of await query('select code from tickets where "eventId" = $1', [event.id])) {
    const scan = { qrId: code, eventId: event.id };
    const answers = await times(3, (n) => either(n).call(doors[n], 'POST /tickets/scan', scan));
    expect(tally(answers.map(({ verdict }) => verdict))).toEqual({ admitted: 1, alreadyUsed: 2 });
  }
  for (const one of [a, b])
    expect(await attendanceOn(one)).toMatchObject({ arrived: 8, expected: 8 });
});

test('what one process is told reaches the pages that are open on the other', async () => {
  const fields = { event: { type: 'event' }, text: { type: 'text', max: 50 } };
  const collections = { notes: { fields, read: ['attendee'], create: ['admin'] } };
  await publishModule(site, { name: 'notes', version: '1', declaration: { collections } });
  const event = await site.addEvent();
  const [holder] = students;
  const ticket = await site.addTicket(holder, event);
  const paths = [`/tickets/${ticket.id}`, `/data/notes/notes?event=${event.id}`];
  const page = await watchLive(b.url, paths, await site.tokenOf(holder));

  await a.call(site.admin, 'POST /data/notes/notes', { event: event.id, text: 'Welcome' });
  await a.call(site.admin, 'POST /tickets/scan', { eventId: event.id, qrId: ticket.code });
  const seen = [{ status: 'used' }, { data: [{ text: 'Welcome' }] }];
  await page.until(() => expect(paths.map(page.latest)).toMatchObject(seen));
  expect(page.events).toHaveLength(4);
  page.close();
});

test('each holder is reminded once, though both look for reminders at the same moment', async () => {
  const event = await site.addEvent({ title: 'Sample tomorrow' });
  await times(students.length, (n) => site.addTicket(students[n], event));
  const date = new Date(Date.now() + DAY).toISOString();
  await site.call(site.admin, `PUT /events/update/${event.id}`, formOf({ date }));

  // A process looks as it starts.
  await site.restart();
  const subject = /Reminder: Sample tomorrow/;
  await expect.poll(() => site.mailsAbout(subject).length).toBeGreaterThan(0);
  expect(await recipientsOnceAllIsSent(subject)).toEqual(students.map(({ email }) => email).sort());
});

test('a process with another secret says so, unless the others have stopped', async () => {
  async function outputWith(SECRET: string) {
    const server = await startServer({ ...a.env, SECRET, PORT: String(await freePort()) });
    await server.stop('SIGTERM');
    return server.output();
  }
  expect(await outputWith('a secret of its very own')).toContain('the same SECRET');
  await site.restart(async () => {
    expect(await outputWith('a secret that replaces the old')).not.toContain('SECRET');
  });
});
