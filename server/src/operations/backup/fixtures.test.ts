import { readdirSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { extract } from 'tar';
import { createCaller } from '../../../test/caller';
import { EMBEDDED, FIXTURES, quietly, usePlaces } from '../../../test/sample-backups';
import { publish, servedTo, startRelease } from '../../../test/sample-modules';
import { runOn } from '../../../test/test-database';
import { HOUR } from '../../core/durations';
import { restore } from './restore';

const newPlace = usePlaces();

async function openFixture(name: string) {
  const { settings, start } = await newPlace(name.endsWith('-data') ? EMBEDDED : {});
  const file = (path: string) => join(FIXTURES, name, path);
  if (name.endsWith('-backup')) {
    await restore(settings, file('backup.tar.gz'), quietly);
  } else {
    await mkdir(settings.DATA_DIR);
    await extract({ file: file('data.tar.gz'), cwd: settings.DATA_DIR });
  }
  if (name.endsWith('-postgres')) {
    await runOn(settings.DATABASE_URL, await readFile(file('dump.sql'), 'utf8'));
  }
  return start();
}

const KINDS = process.env.TEST_DATABASE_URL ? /-(data|backup|postgres)$/ : /-(data|backup)$/;
const SITES = readdirSync(FIXTURES).filter((name) => KINDS.test(name));

test.each(SITES)(
  'the site in %s opens, and is whole',
  async (name) => {
    const facts = JSON.parse(await readFile(join(FIXTURES, name, 'facts.json'), 'utf8'));
    const t = await openFixture(name);
    t.clock.set(facts.writtenAt);
    const read = async (caller, path) => (await caller.get(path)).body;
    const download = (url: string) => t.app.inject(url);

    const as = {};
    for (const [who, { email, password, role }] of Object.entries(facts.accounts)) {
      const { body } = await t.visitor.post('/auth/logIn', { email, password });
      expect(body.userData).toMatchObject({ email, role });
      as[who] = createCaller(t.app, { accessToken: () => body.accessToken });
    }
    expect((await read(t.visitor, '/club')).data.name).toBe('Sample club');
    expect(await read(as.admin, '/user/count?q=sample')).toEqual({ count: 5 });
    // The first fixtures do not state these.
    const { tickets = { all: 3, used: 1 } } = facts;
    expect(await read(as.admin, '/tickets/count/all')).toEqual({ count: tickets.all });
    expect(await read(as.admin, '/tickets/count/used')).toEqual({ count: tickets.used });

    const { data: event } = await read(t.visitor, `/events/${facts.eventId}`);
    expect(event).toMatchObject({ title: 'Sample event', price: 1.25, availableTickets: 0 });
    expect((await download(`/uploads/eventsImage/${event.coverImage}`)).statusCode).toBe(200);
    expect(event).toMatchObject({ slug: 'sample-event', audience: 'students' });
    expect((await download('/e/sample-event')).body).toContain(`/events/${event.id}`);
    expect(
      JSON.stringify(await read(as.waiting, `/tickets/waitlist/${facts.accounts.waiting.id}`)),
    ).toContain(event.id);

    const scan = async (qrId) =>
      (await as.scanner.post('/tickets/scan', { qrId, eventId: event.id })).body.verdict;
    expect(await scan(facts.codes.used)).toBe('alreadyUsed');
    expect(await scan(facts.codes.undone)).toBe('admitted');

    const post = async (kind) =>
      (await read(t.visitor, `/blogs/blogById/${facts.posts[kind]}`)).data;
    expect((await post('article')).content).toContain('<strong>sample</strong>: مرحبا 🎟');
    const picture = await download((await post('pictures')).images[0]);
    expect(picture.headers['content-type']).toMatch(/^image\//);
    expect((await download((await post('file')).file.url)).body).toBe('Sample notes');

    expect((await read(as.admin, '/contact/all/1')).data).toMatchObject([
      { subject: 'Sample question' },
    ]);
    expect(JSON.stringify(await read(as.admin, '/audit/all/1'))).toContain('Sample event');
    // The link was signed with the site's secret.
    expect(await read(t.visitor, `/mail/subscription?token=${facts.unsubscribeToken}`)).toEqual({
      subscribed: false,
    });

    await startRelease(t, [{ name: 'mf-public', version: 'next' }]);
    expect((await servedTo(t, 'mf-public')).version).toBe('next');
    expect((await download((await servedTo(t, 'sample-team')).entry)).body).toBe(
      '// sample-team 1',
    );
    const team = createCaller(t.app, { accessToken: () => facts.moduleToken });
    expect((await publish(team, { name: 'sample-team', version: '2' })).status).toBe(201);

    t.clock.advance(HOUR);
    const mails = await t.deliverMail(facts.ticketMailQueuedFor);
    expect(mails.map(({ subject }) => subject)).toEqual([expect.stringContaining('Sample event')]);
  },
  30_000,
);
