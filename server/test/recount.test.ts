import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { extract } from 'tar';
import { expectRecount } from './recount';
import { EMBEDDED, FIXTURES, quietly, SAMPLE_BACKUP, usePlaces } from './sample-backups';
import { addBlog } from './sample-blogs';
import { addEvent, register } from './sample-events';
import { backUp } from '../src/operations/backup/back-up';
import { restore } from '../src/operations/backup/restore';
import { HOUR, MINUTE } from '../src/core/durations';

const newPlace = usePlaces();
const NAMES = ['Zoë', 'أحمد', 'badr', 'Sara'];
const SEARCHES = ['', 'zoe', 'z', 'احمد', '5123', 'moved'];

/** Anything that people do which a count depends on. Some of it is refused, which is fine. */
function movesOn(t, admin, { people, scanners, events }) {
  let serial = 0;
  const pick = (list, n) => list[n % list.length];
  const rowOf = async (table, n) =>
    pick(await t.site.db.read.selectFrom(table).selectAll().orderBy('id').execute(), n) ?? {
      id: 'none',
    };
  async function ticketOf(n) {
    const tickets = t.site.db.read
      .selectFrom('tickets')
      .selectAll()
      .orderBy('createdAt')
      .orderBy('id');
    const own = await tickets
      .where(
        'eventId',
        'in',
        events.map(({ id }) => id),
      )
      .execute();
    return pick(own, n) ?? { id: 'none', eventId: events[0].id };
  }
  const scanIdOf = (n) => `${events[0].id}-${n % 12}`;
  async function scan(a, b, more = {}) {
    const { id, eventId } = await ticketOf(a);
    const body = { ticketId: id, eventId, scanId: scanIdOf(a + b), ...more };
    return pick(scanners, b).post('/tickets/scan', body);
  }
  const edit = (n, changes) => admin.put(`/user/${pick(people, n).id}`, changes);
  const offline = (b) => ({ doorVerdict: 'admitted', scannedAt: t.clock.now() - b * MINUTE });

  return {
    register: (a, b) => register(pick(people, a), pick(events, b)),
    walkIn: (a, b) =>
      admin.post(`/events/${pick(events, b).id}/walkIns`, {
        name: pick(NAMES, a),
        checkIn: a % 2 === 0,
      }),
    wait: (a, b) => pick(people, a).post(`/events/${pick(events, b).id}/waitlist`, {}),
    cancel: async (a) => admin.delete(`/tickets/${(await ticketOf(a)).id}`),
    scan: (a, b) => scan(a, b),
    scanOffline: (a, b) => scan(a, b, offline(b)),
    scanAtOtherDoor: (a, b) => scan(a, b, { ...offline(b), eventId: pick(events, b).id }),
    undo: (a) => admin.post('/tickets/undoScan', { scanId: scanIdOf(a) }),
    rename: (a, b) => edit(a, { name: pick(NAMES, b) }),
    changeCollege: (a, b) => edit(a, { college: pick(['Law', 'Arts', null], b) }),
    changePhone: (a) => edit(a, { phoneNumber: '5123 4567' }),
    readdress: (a) => edit(a, { email: `moved${events[0].id}${serial++}@example.edu` }),
    deleteAccount: (a) => admin.delete(`/user/${pick([...people, scanners[0]], a).id}`),
    post: (a) => addBlog(admin, a % 2 ? {} : { blogType: 'link', link: 'https://example.com' }),
    publish: async (a) => admin.put(`/blogs/publish/${(await rowOf('blogs', a)).id}`),
    deletePost: async (a) => admin.delete(`/blogs/blog/${(await rowOf('blogs', a)).id}`),
    write: (a) => t.visitor.post('/contact', { email: pick(people, a).email, message: 'Hello' }),
    read: async (a, b) =>
      admin.put(`/contact/${(await rowOf('contactMessages', a)).id}`, { read: b % 3 > 0 }),
  };
}

const kinds = fc.constantFrom(...Object.keys(movesOn(null, null, {} as never)));
const moves = fc.array(fc.tuple(kinds, fc.nat(11), fc.nat(11)), { minLength: 20, maxLength: 20 });
const story = fc.array(fc.record({ moves, together: fc.boolean() }), {
  minLength: 3,
  maxLength: 3,
});

test('after any moves, one by one or at once, and after a restore, every figure equals a recount', async () => {
  const [place, target] = [await newPlace(), await newPlace()];
  const t = await place.start();
  const admin = await t.newAccount('admin');
  let events = [];

  const property = fc.asyncProperty(story, async (chapters) => {
    for (const { id } of events) await admin.delete(`/events/${id}`);
    events = [
      await addEvent(admin, { price: 1.25, capacity: 3 }),
      await addEvent(admin, { capacity: 5 }),
    ];
    const [people, scanners] = [await t.newAccounts(6), await t.newAccounts(2, 'scanner')];
    const make = movesOn(t, admin, { people, scanners, events });
    for (const n of [0, 1, 2, 3, 4, 5]) await make.register(n, n);
    for (const n of [1, 3]) await make.wait(n, 0);

    for (const { moves, together } of chapters) {
      t.clock.advance(7 * HOUR);
      const replies = [];
      for (const [kind, a, b] of moves) {
        replies.push(make[kind](a, b));
        if (!together) await replies.at(-1);
      }
      expect((await Promise.all(replies)).filter(({ status }) => status >= 500)).toEqual([]);
      await expectRecount(t, admin, SEARCHES);
    }
  });
  await fc.assert(property, { seed: 2027, numRuns: 3, endOnFailure: true });

  await backUp(place.settings, place.file, quietly);
  await restore(target.settings, place.file, quietly);
  const restored = await target.start();
  restored.clock.set(t.clock.now());
  await expectRecount(restored, await restored.newAccount('admin'), SEARCHES);
}, 120_000);

test.each(['data', 'backup'])(
  'the first release’s %s is counted and searched once it is migrated',
  async (kind) => {
    const folder = join(FIXTURES, `0.1.0-${kind}`);
    const { settings, start } = await newPlace(kind === 'data' ? EMBEDDED : {});
    if (kind === 'data') {
      await mkdir(settings.DATA_DIR);
      await extract({ file: join(folder, 'data.tar.gz'), cwd: settings.DATA_DIR });
    } else await restore(settings, SAMPLE_BACKUP, quietly);

    const t = await start();
    t.clock.set(JSON.parse(await readFile(join(folder, 'facts.json'), 'utf8')).writtenAt);
    await expectRecount(t, await t.newAccount('admin'), ['', 'sample', 'scanner']);
  },
  30_000,
);
