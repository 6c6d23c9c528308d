import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import Fastify from 'fastify';
import { addPublishedBlog } from '../../../test/sample-blogs';
import { addEvent, register } from '../../../test/sample-events';
import { previewTokenOf, publish } from '../../../test/sample-modules';
import { multipart, useTestSite } from '../../../test/test-site';
import { INSTALL_DIR } from '../../core/config/install-dir';
import { readRegistry } from '../../registry/serving/read-registry';
import { installBuiltins } from '../../registry/versions/install-builtins';
import { keepPages, MOST_PAGE_BYTES } from './keep-pages';
import { addressOf } from './page-request';

const t = useTestSite();
let admin, second;
beforeAll(async () => {
  await installBuiltins(t.site, INSTALL_DIR);
  admin = await t.newAccount('admin');
  second = await t.startSecondServer();
});

const bootOf = ({ body }) => JSON.parse(/id="foyer-boot">(.*?)<\/script>/.exec(body)[1]);
const moduleIn = (page, name) => bootOf(page).modules.find((module) => module.name === name);

async function eventOn({ app }, { id }) {
  return bootOf(await app.inject(`/events/${id}`)).reads[`/api/events/${id}`].data;
}

describe.each(['this process', 'another process'])('the next page shows what %s wrote', (who) => {
  const reader = () => (who === 'this process' ? t : second);
  const open = (url) => reader().app.inject(url);

  test('to an event and its seats', async () => {
    const event = await addEvent(admin, { title: 'Talk', capacity: 2 });
    const student = await t.newAccount();
    expect(await eventOn(reader(), event)).toMatchObject({ title: 'Talk', availableTickets: 2 });
    await register(student, event);
    expect(await eventOn(reader(), event)).toMatchObject({ availableTickets: 1 });
    await admin.put(`/events/update/${event.id}`, multipart({ title: 'Quiz' }));
    expect((await open(`/events/${event.id}`)).body).toContain('<title>Quiz');
  });

  test('to a post, or to its author', async () => {
    const { id } = await addPublishedBlog(admin);
    expect((await open(`/blog/${id}`)).statusCode).toBe(200);
    const name = `Renamed by ${who}`;
    await t.site.db.write((trx) =>
      trx.updateTable('users').set({ name }).where('id', '=', admin.id).execute(),
    );
    expect((await open(`/blog/${id}`)).body).toContain(name);
    await admin.put(`/blogs/publish/${id}`);
    expect((await open(`/blog/${id}`)).statusCode).toBe(404);
  });

  test('to the club’s settings', async () => {
    await open('/');
    await admin.put('/club', { name: `Club of ${who}` });
    expect(bootOf(await open('/')).club.name).toBe(`Club of ${who}`);
  });

  test('to the registry, and to what a module reads', async () => {
    const [name, count] = [who.replace(' ', '-'), '/api/events/count/all'];
    const routes = [
      { path: `/${name}`, component: './page.tsx', access: 'anyone', reads: [count] },
    ];
    expect((await open(`/${name}`)).statusCode).toBe(404);
    await publish(admin, { name, manifest: { routes } }, 'as=release');
    const before = bootOf(await open(`/${name}`)).reads[count].count;
    await addEvent(admin);
    expect(bootOf(await open(`/${name}`)).reads[count].count).toBe(before + 1);
    await publish(admin, { name, version: '2', manifest: { routes } }, 'as=release');
    expect(moduleIn(await open(`/${name}`), name).version).toBe('2');
  });
});

test('registration opens and closes on the page to the millisecond', async () => {
  const [opens, closes] = [t.clock.now() + 10_500, t.clock.now() + 20_500];
  const event = await addEvent(admin, {
    registrationOpensAt: new Date(opens).toISOString(),
    registrationClosesAt: new Date(closes).toISOString(),
  });
  const states = [];
  for (const instant of [opens - 1, opens, closes - 1, closes]) {
    t.clock.set(instant);
    states.push((await eventOn(t, event)).registrationState);
  }
  expect(states).toEqual(['notYet', 'open', 'open', 'ended']);
});

test('a browser that has the page is told so, until the page changes', async () => {
  const event = await addEvent(admin);
  const url = `/events/${event.id}`;
  const { headers } = await t.app.inject(url);
  const askAgain = () => second.app.inject({ url, headers: { 'if-none-match': headers.etag } });

  const again = await askAgain();
  expect([again.statusCode, again.body]).toEqual([304, '']);
  // A browser replaces the headers that it has with these.
  for (const name of ['etag', 'cache-control', 'vary', 'content-security-policy']) {
    expect(again.headers[name]).toBe(headers[name]);
  }
  await register(admin, event);
  expect((await askAgain()).statusCode).toBe(200);
});

test('each browser gets an encoding that it accepts', async () => {
  const { body } = await t.app.inject('/');
  for (const [encoding, decode] of Object.entries({ br: brotliDecompressSync, gzip: gunzipSync })) {
    const reply = await t.app.inject({ url: '/', headers: { 'accept-encoding': encoding } });
    expect(reply.headers['content-encoding']).toBe(encoding);
    expect(String(decode(reply.rawPayload))).toBe(body);
  }
});

describe('nothing of one browser’s reaches another', () => {
  let token;
  beforeAll(async () => {
    await publish(admin, { name: 'poll', version: '1' }, 'as=release');
    await publish(admin, { name: 'poll', version: '2' }, 'as=release');
    token = previewTokenOf(await publish(admin, { name: 'poll', version: '3' }, 'as=preview'));
  });

  test('a preview, a fallback or safe mode, whoever comes first', async () => {
    const visits = [
      [{ url: `/?preview=${token}` }, '2'],
      [{ url: '/', cookies: { foyer_preview: token } }, '3'],
      [{ url: '/', cookies: { foyer_avoid: 'poll@2' } }, '1'],
      [{ url: '/?safe=1' }, undefined],
      [{ url: '/' }, '2'],
    ];
    for (const [visit, version] of [...visits, ...visits.toReversed()]) {
      const page = await t.app.inject(visit);
      expect(moduleIn(page, 'poll')?.version).toBe(version);
      expect(page.body.includes(token)).toBe(visit.url.includes(token));
      expect(bootOf(page).safe).toBe(visit.url.includes('safe') || undefined);
    }
  });

  test('a page that holds a token is not compressed', async () => {
    const headers = { 'accept-encoding': 'br' };
    expect((await t.app.inject({ url: `/?preview=${token}`, headers })).body).toContain(token);
  });

  test('a canary, or the id that its lots are drawn by', async () => {
    await admin.post('/platform/modules/poll/canary', { version: '3', percent: 50 });
    const [ids, versions] = [new Set(), new Set()];
    for (let visit = 0; visit < 30; visit++) {
      const page = await t.app.inject('/');
      const cookies = { foyer_visitor: page.cookies[0].value };
      const { modules } = (await t.app.inject({ url: '/api/platform/registry', cookies })).json();
      expect(bootOf(page).modules).toEqual(modules);
      ids.add(cookies.foyer_visitor);
      versions.add(moduleIn(page, 'poll').version);
    }
    expect([ids.size, versions.size]).toEqual([30, 2]);
  });
});

test('a long post’s page comes whole in each encoding', async () => {
  const { id } = await addPublishedBlog(admin);
  const content = `<p>${'كلمة '.repeat(100_000)}</p>`;
  await t.site.db.write((trx) =>
    trx.updateTable('blogs').set({ content }).where('id', '=', id).execute(),
  );
  for (const [encoding, unpack] of Object.entries({ br: brotliDecompressSync, gzip: gunzipSync })) {
    const headers = { 'accept-encoding': encoding };
    const { rawPayload } = await t.app.inject({ url: `/blog/${id}`, headers });
    expect(String(unpack(rawPayload)).split('كلمة').length).toBeGreaterThan(100_000);
  }
});

describe('making a page', () => {
  /** Its pages say how many were made before them. Each `edition` is an object, as the site's are. */
  async function countingPages(padding = 0) {
    const modules = await readRegistry(t.site);
    const request = { server: Fastify(), ip: '192.0.2.7' };
    let made = 0;
    const find = keepPages(t.site, async ({ status }) => ({
      status,
      headers: {},
      body: String(made++).padEnd(padding),
    }));
    return async (edition, url) => {
      const address = addressOf(new URL(url, 'http://site'));
      return Number((await find(edition, { address, modules }, request)).plain);
    };
  }

  test('happens once for a crowd, whatever their links carry', async () => {
    const [open, edition] = [await countingPages(), {}];
    const urls = ['/', '/?utm_source=chat', '/?fbclid=1', '/?fbclid=2'];
    expect(await Promise.all(urls.map((url) => open(edition, url)))).toEqual([0, 0, 0, 0]);
  });

  test('happens again only after a write that shows on it', async () => {
    const [open, event, other] = [
      await countingPages(),
      await addEvent(admin),
      await addEvent(admin),
    ];
    const url = `/events/${event.id}`;
    await open({}, url);
    await admin.put(`/events/update/${other.id}`, multipart({ title: 'Quiz' }));
    expect(await open({}, url)).toBe(0);
    await admin.put(`/events/update/${event.id}`, multipart({ title: 'Quiz' }));
    expect(await open({}, url)).toBe(1);
  });

  test('happens once for a page of any size', async () => {
    const open = await countingPages(MOST_PAGE_BYTES);
    expect([await open({}, '/'), await open({}, '/')]).toEqual([0, 0]);
  });

  test('keeps a bounded number, and none that is not found', async () => {
    const [open, edition] = [await countingPages(MOST_PAGE_BYTES / 8), {}];
    await open(edition, '/');
    for (let at = 0; at < 8; at++) await open(edition, `/nowhere/${at}`);
    expect(await open(edition, '/')).toBe(0);
    for (const path of ['/logIn', '/admin', '/admin/mail', '/admin/club'])
      await open(edition, path);
    expect(await open(edition, '/')).toBe(13);
  });
});
