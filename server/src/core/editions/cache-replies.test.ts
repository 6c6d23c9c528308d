import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import Fastify from 'fastify';
import { sql } from 'kysely';
import { createCaller } from '../../../test/caller';
import { addEvent, register } from '../../../test/sample-events';
import { multipart, useTestSite } from '../../../test/test-site';
import { cacheReplies, MOST_CACHED_BYTES } from './cache-replies';
import { trackEditions } from './edition';

const t = useTestSite({ LOG_LEVEL: 'silent' }, { perTest: true });
const LIST = '/events/all/1/6?status=all';

let admin;
beforeEach(async () => {
  admin = await t.newAccount('admin');
});

async function look(caller = t.visitor) {
  const [list, open, closest] = await Promise.all(
    [LIST, '/events/count/open', '/events/closestEvent'].map((path) => caller.get(path)),
  );
  return {
    list: list.body.data.map(({ title, registrationState }) => `${title} ${registrationState}`),
    open: open.body.count,
    closest: closest.body.title,
  };
}

test.each(['this process', 'another process'])('a write by %s shows at once', async (writer) => {
  const reader =
    writer === 'this process' ? t.visitor : createCaller((await t.startSecondServer()).app);
  expect(await look(reader)).toEqual({ list: [], open: 0, closest: undefined });

  const event = await addEvent(admin, { title: 'Talk', capacity: 1 });
  expect(await look(reader)).toEqual({ list: ['Talk open'], open: 1, closest: 'Talk' });

  await admin.put(`/events/update/${event.id}`, multipart({ title: 'Quiz' }));
  const student = await t.newAccount();
  expect(await look(reader)).toEqual({ list: ['Quiz open'], open: 1, closest: 'Quiz' });

  await register(student, event);
  expect(await look(reader)).toEqual({ list: ['Quiz full'], open: 0, closest: 'Quiz' });
});

test('a write that began before another, and ends after it, shows too', async () => {
  await addEvent(admin, { title: 'Talk' });
  await t.site.db.write(async (trx) => {
    await trx.updateTable('events').set({ title: 'Quiz' }).execute();
    // SQLite has one writer at a time.
    if (t.site.db.dialect === 'postgres') await t.newAccount();
    expect((await look()).list).toEqual(['Talk open']);
  });
  expect((await look()).list).toEqual(['Quiz open']);
});

test('the clock alone changes the answers, to the millisecond and in both directions', async () => {
  const [opens, closes, starts, ends] = [10, 11, 12, 13].map((day) => `2027-02-${day}T12:00:00Z`);
  await addEvent(admin, { title: 'Later' });
  await addEvent(admin, {
    title: 'Talk',
    registrationOpensAt: opens,
    registrationClosesAt: closes,
    date: starts,
    endDate: ends,
  });

  const first = { list: ['Talk notYet', 'Later open'], open: 2, closest: 'Talk' };
  let expected = first;
  for (const [instant, change] of [
    [opens, { list: ['Talk open', 'Later open'] }],
    [closes, { list: ['Talk ended', 'Later open'], open: 1 }],
    [starts, { closest: 'Later' }],
    [ends, { list: ['Later open', 'Talk ended'] }],
  ]) {
    t.clock.set(Date.parse(instant) - 1);
    expect(await look()).toEqual(expected);
    t.clock.advance(1);
    expected = { ...expected, ...change };
    expect(await look()).toEqual(expected);
  }
  t.clock.set(Date.parse(opens) - 1);
  expect(await look()).toEqual(first);
});

test.each([500, 9000])(
  'each client gets an encoding that it accepts (%i letters)',
  async (letters) => {
    await addEvent(admin, { description: '语'.repeat(letters) });
    const ask = (accepted) =>
      t.app.inject({ url: `/api${LIST}`, headers: { 'accept-encoding': accepted } });
    const plain = await t.app.inject(`/api${LIST}`);
    expect(plain.json().total).toBe(1);

    for (const [accepted, encoding, decode] of [
      ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
      ['GZIP, br;q=0', 'gzip', gunzipSync],
      ['deflate', undefined, (bytes) => bytes],
    ]) {
      const { headers, rawPayload } = await ask(accepted);
      expect(headers['content-encoding']).toBe(encoding);
      expect(String(decode(rawPayload))).toBe(plain.body);
      expect(headers).toMatchObject({
        'content-type': 'application/json; charset=utf-8',
        'cache-control': 'no-store',
        'x-frame-options': 'DENY',
        'x-request-id': expect.not.stringContaining(plain.headers['x-request-id']),
        vary: 'accept-encoding',
      });
    }
  },
);

/** A cached route that answers with how many times it had run before, once `meanwhile` is over. */
function countingRoute(meanwhile = async () => {}, site = t.site) {
  const app = Fastify();
  let runs = 0;
  trackEditions(app, site, []);
  cacheReplies(app);
  app.get('/', { config: { cached: true } }, async () => {
    const run = runs++;
    await meanwhile(run);
    return { run };
  });
  return async (query = '') => (await app.inject(`/?${query}`)).json().run;
}

test('a reply that was being made during a write is not given to a later request', async () => {
  let later;
  const ask = countingRoute(async (run) => {
    if (run > 0) return;
    await addEvent(admin);
    later = await ask();
  });
  expect([await ask(), later]).toEqual([0, 1]);
  expect(await ask()).toBeGreaterThan(0);
});

test('a failure is not kept', async () => {
  const ask = countingRoute((run) => run === 0 && Promise.reject(new Error('A sample failure')));
  expect([await ask(), await ask()]).toEqual([undefined, 1]);
});

test('a reply is made once for all who ask', async () => {
  let version, runs;
  // On PostgreSQL a commit in any database of the cluster, such as another test's, ends an edition.
  do {
    version = await t.site.db.dataVersion();
    const ask = countingRoute();
    runs = [...(await Promise.all([ask(), ask()])), await ask()];
  } while (version !== (await t.site.db.dataVersion()));
  expect(runs).toEqual([0, 0, 0]);
});

test('ever new addresses cannot fill the memory', async () => {
  const ask = countingRoute();
  await ask();
  for (let at = 0; at < 8; at++) await ask(String(at).repeat(MOST_CACHED_BYTES / 8));
  expect(await ask()).toBe(9);
});

test('on SQLite a write that no visitor sees keeps the replies', async () => {
  const ask = countingRoute();
  await ask();
  await t.site.db.write((trx) => trx.deleteFrom('sessions').execute());
  expect(await ask()).toBe(t.site.db.dialect === 'sqlite' ? 0 : 1);
});

test('a table or a time that nobody has reported ends the replies too', async () => {
  await t.site.db.write((trx) => sql`create table later (title text)`.execute(trx));
  const { site } = await t.startSecondServer();
  const ask = countingRoute(undefined, site);
  await ask();
  await site.db.write((trx) => sql`insert into later values ('Sample')`.execute(trx));
  expect(await ask()).toBe(1);
  t.clock.advance(1000);
  expect(await ask()).toBe(2);
});
