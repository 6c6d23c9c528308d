import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { samplePicture, startSite } from '@foyer-club/module-kit/testing';

const declaration = {
  name: 'notes',
  contract: 1,
  routes: [{ path: '/notes', component: './src/never-built.tsx', access: 'anyone' }],
  perEvent: true,
  settings: { open: { type: 'boolean', label: 'Open', default: true } },
  collections: {
    notes: {
      fields: {
        event: { type: 'event' },
        text: { type: 'text', max: 10 },
        picture: { type: 'picture', optional: true },
        file: { type: 'file', optional: true },
      },
      read: ['owner', 'host'],
      create: ['attendee'],
      update: ['owner'],
      remove: ['host'],
      counts: { by: ['event'], read: ['anyone'] },
      openWhen: 'open',
    },
  },
} as const;

describe('a started site', () => {
  let site;
  beforeAll(async () => {
    site = await startSite(declaration);
  });

  test.each([
    ['visitor', ['anyone']],
    ['user', ['anyone', 'user']],
    ['member', ['anyone', 'member']],
    ['scanner', ['anyone', 'scanner']],
    ['admin', ['anyone', 'admin']],
    ['holder', ['anyone', 'user', 'holder']],
    ['attendee', ['anyone', 'user', 'holder', 'attendee']],
    ['host', ['anyone', 'user', 'host']],
  ])('has a %s who is that and no more', async (kind, who) => {
    const { is } = await site.as(kind).may('notes', { event: site.event.id });
    expect(is.toSorted()).toEqual(who.toSorted());
  });

  test('keeps records, and rejects with what was refused', async () => {
    const [attendee, host] = [site.as('attendee'), site.as('host')];
    const where = { event: site.event.id };
    const note = await attendee.create('notes', { ...where, text: 'Hi' });

    await expect(attendee.update('notes', note.id, { text: 'Far too long' })).rejects.toMatchObject(
      {
        status: 400,
        errors: { text: expect.any(String) },
      },
    );
    await attendee.update('notes', note.id, { text: 'Hello' });
    expect(await host.get('notes', note.id)).toMatchObject({ text: 'Hello' });
    expect(await site.as('visitor').counts('notes', { where })).toStrictEqual([
      { ...where, count: 1 },
    ]);
    await host.remove('notes', note.id);
    expect(await host.list('notes', { where })).toEqual({ data: [], total: 0 });
  });

  test('takes pictures and files, and gives them back', async () => {
    const event = await site.addEvent();
    const attendee = await site.addPerson('attendee', event);
    const note = await attendee.create('notes', {
      event: event.id,
      text: 'Hi',
      picture: samplePicture(),
      file: new File(['Sample'], 'sample.txt'),
    });
    expect(String(await attendee.download(note.file.url))).toBe('Sample');
    expect((await attendee.download(note.picture.smallUrl)).length).toBeGreaterThan(0);
  });

  test('takes more events and people, check-ins, switches and settings', async () => {
    const event = await site.addEvent({ title: 'Another sample' });
    const holder = await site.addPerson('holder', event);
    const write = (who = holder) => who.create('notes', { event: event.id, text: 'Hi' });

    await expect(write(site.as('attendee'))).rejects.toThrow('403');
    await expect(write()).rejects.toThrow('403');
    await site.checkIn(holder, event);
    await write();

    await site.setSettings({ open: false });
    await expect(write()).rejects.toThrow(/closed/);
    await site.setSettings({ open: null });
    await site.switchFor(event, false);
    await expect(write()).rejects.toThrow('404');
  });
});

test('a declaration meets the checks of a publish', async () => {
  const routes = [{ ...declaration.routes[0], path: '/myTickets' }];
  await expect(startSite({ ...declaration, routes })).rejects.toThrow(/myTickets.*mf-tickets/);
});

test('a test that is killed leaves no server and no data', async () => {
  const TMPDIR = await mkdtemp(join(tmpdir(), 'foyer-killed-'));
  const script = `
    const { startSite } = await import('@foyer-club/module-kit/testing');
    console.log((await startSite(${JSON.stringify(declaration)})).url);`;
  const child = spawn(process.execPath, ['--input-type=module', '--eval', script], {
    cwd: __dirname,
    env: { TMPDIR },
  });
  const health = `${String(await once(child.stdout, 'data')).trim()}/api/health`;
  const isUp = () => fetch(health).then(Boolean, () => false);
  expect([await isUp(), (await readdir(TMPDIR)).length]).toEqual([true, 1]);

  child.kill('SIGKILL');
  while (await isUp()) await new Promise((resolve) => setTimeout(resolve, 50));
  expect(await readdir(TMPDIR)).toEqual([]);
  await rm(TMPDIR, { recursive: true });
});
