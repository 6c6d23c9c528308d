import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCaller } from '../../../test/caller';
import { deliverMail } from '../../../test/mailbox';
import { buildApp } from '../../app';
import { openDemo } from './open-demo';
import { SIGN_INS } from './seed-accounts';

const quietly = { print: () => undefined };

let root: string;
beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'foyer-demo-'));
});
afterEach(() => rm(root, { recursive: true, force: true }));

test('the demo is filled once, apart from the real site, and each sign-in works', async () => {
  const folder = join(root, 'demo');
  // What an interrupted first start leaves.
  await mkdir(folder);
  for (const name of ['demo-password', 'leftover']) await writeFile(join(folder, name), '');
  const realSite = {
    DATA_DIR: join(root, 'real'),
    DATABASE_URL: 'a value that would stop the start if it were read',
    SMTP_URL: 'and another',
  };
  const first = await openDemo(folder, realSite, quietly);
  await first.site.db.close();
  const { site, password } = await openDemo(folder, realSite, quietly);
  const app = await buildApp(site);
  const visitor = createCaller(app);

  try {
    expect(password).toBe(first.password);
    expect(await readdir(root)).toEqual(['demo']);
    expect(existsSync(join(folder, 'leftover'))).toBe(false);
    expect(await deliverMail(site)).toEqual([]);

    const sessions = {};
    for (const [who, { email, role }] of Object.entries(SIGN_INS)) {
      sessions[who] = (await visitor.post('/auth/logIn', { email, password })).body;
      expect(sessions[who].userData.role).toBe(role);
    }
    const student = createCaller(app, { accessToken: () => sessions.user.accessToken });
    const tickets = (await student.get(`/tickets/userTickets/${sessions.user.userData.id}/1/all`))
      .body;
    expect(new Set(tickets.map(({ status }) => status))).toEqual(new Set(['used', 'unused']));

    const events = (await visitor.get('/events/all/1/100')).body.data;
    expect(events).toHaveLength(11);
    expect(new Set(events.map((event) => event.registrationState))).toEqual(
      new Set(['open', 'full', 'ended']),
    );
    expect(events.filter(({ waiting }) => waiting > 0)).toHaveLength(1);
    expect(events.filter(({ questions }) => questions.length > 0)).toHaveLength(2);

    const host = createCaller(app, { accessToken: () => sessions.host.accessToken });
    const hosted = (await host.get('/events/mine')).body.data;
    const [workshop, hackathon, gala] = [/Python/, /Hackathon/, /Gala/].map((title) =>
      hosted.find((event) => title.test(event.title)),
    );
    expect(hosted).toHaveLength(3);
    const door = createCaller(app, { accessToken: () => sessions.door.accessToken });
    expect((await door.get(`/door/${gala.id}/list`)).status).toBe(200);
    const attendance = (await host.get(`/door/${workshop.id}/attendance`)).body;
    expect(attendance.sessions.map(({ arrived }) => arrived)).toEqual([20, 18, 16, 0, 0, 0]);
    const applications = (await host.get(`/events/${hackathon.id}/applications`)).body;
    expect(applications.counts).toEqual({ pending: 12, approved: 20, declined: 4 });
    expect(gala.ticketTypes.map(({ issued }) => issued)).toEqual([20, 26, 5]);

    const posts = (await visitor.get('/blogs/published')).body.data;
    expect(new Set(posts.map(({ blogType }) => blogType)).size).toBe(4);
    for (const { description } of [...events, ...posts])
      expect(description).toMatch(/sample|تجريبية/);
  } finally {
    await app.close();
    await site.db.close();
  }
}, 120_000);

test('a folder that holds anything else is refused and left alone', async () => {
  await writeFile(join(root, 'secret'), 'of a real site');
  await expect(openDemo(root, {}, quietly)).rejects.toThrow('holds something other than a demo');
  expect(await readdir(root)).toEqual(['secret']);
});

test('an empty folder name does not fall back on the real site’s', async () => {
  await expect(openDemo('', {}, quietly)).rejects.toThrow('--dir must name a folder.');
});
