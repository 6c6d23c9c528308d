import { addEvent } from '../../../test/sample-events';
import { fillCollection, publishData } from '../../../test/sample-records';
import { useTestSite } from '../../../test/test-site';
import { newId } from '../../core/database/new-id';
import { finishRebuilds } from '../releases/finish-rebuild';
import { clearDeletedEvents } from '../removal/clear-deleted-events';

const t = useTestSite();
let admin, reader;
beforeAll(async () => ([admin, reader] = [await t.newAccount('admin'), await t.newAccount()]));
afterEach(() => jest.restoreAllMocks());

const optional = (type: string, more = {}) => ({ type, optional: true, ...more });
const fields = {
  event: optional('event'),
  text: optional('text'),
  score: optional('number'),
  done: optional('boolean'),
};
const publishNotes = (rules = {}, as = {}) =>
  publishData(
    admin,
    { collections: { notes: { fields, read: ['anyone'], create: ['admin'], ...rules } } } as never,
    as,
  );

async function withNotes(notes: object[]) {
  const module = await publishNotes();
  const records = notes.map((note, at) => ({
    ...{ id: newId(), ownerId: admin.id, createdAt: at },
    fields: { ...note },
  }));
  await fillCollection(t.site, { module: module.name, collection: 'notes' }, records);
  const list = async (query: string) => (await reader.get(module.path(`notes?${query}`))).body;
  return { ...module, list };
}

/** As if the process ended before the first transaction at which `isLast` holds. */
function cutShortAfter(isLast: () => Promise<boolean>) {
  const { db } = t.site;
  const write = db.write.bind(db);
  jest.spyOn(t.site.log, 'error').mockImplementation(() => {});
  jest.spyOn(db, 'write').mockImplementation(async (work) => {
    if (await isLast()) throw new Error('Cut short');
    return write(work);
  });
}

const rowsOf = (table: 'moduleRecords' | 'moduleValues', module: string) =>
  t.site.db.read.selectFrom(table).select('id').where('module', '=', module).execute();

test('pages that are sorted by a field run on from those with a value to those without', async () => {
  const scores = [3, undefined, -1e21, 0.5, -2, undefined, 0, 1e21, -0.5, undefined, 3];
  const { list } = await withNotes(
    scores.map((score, at) => ({
      text: String(at),
      ...(score !== undefined && { score, done: score > 0 }),
    })),
  );
  async function orderOf(sort: string) {
    const pages = await Promise.all(
      [1, 2, 3, 4, 5].map((n) => list(`sort=${sort}&size=3&page=${n}`)),
    );
    return pages.flatMap(({ data }) => data.map(({ text }) => Number(text)));
  }
  expect(await orderOf('score')).toEqual([2, 4, 8, 6, 3, 0, 10, 7, 1, 5, 9]);
  expect(await orderOf('-score')).toEqual([7, 0, 10, 3, 6, 8, 4, 2, 1, 5, 9]);
  expect(await orderOf('done')).toEqual([1, 2, 4, 5, 6, 8, 9, 0, 3, 7, 10]);
  expect(await orderOf('-done')).toEqual([0, 3, 7, 10, 1, 2, 4, 5, 6, 8, 9]);
  expect((await list('score=-0')).total).toBe(1);
  expect((await list('done=false&size=1')).total).toBe(7);
  expect((await list('done=true&score=3&size=1')).total).toBe(2);
});

test('text that is too long for the index is still found and sorted', async () => {
  const texts = ['😀'.repeat(200), `${'a'.repeat(4000)}c`, `${'a'.repeat(4000)}b`];
  const { list } = await withNotes(texts.map((text) => ({ text })));
  for (const text of texts)
    expect(await list(`text=${encodeURIComponent(text)}`)).toMatchObject({ data: [{ text }] });
  expect((await list('sort=text')).data.map(({ text }) => text)).toEqual([...texts].reverse());
});

describe('new rules for more records than one transaction takes', () => {
  const notes = Array.from({ length: 1100 }, (_, n) => ({
    text: `${n}`,
    score: 1,
    done: n % 2 > 0,
  }));
  const stricter = { unique: ['text'], readWhen: { done: true } };

  async function expectStricter({ list, path }) {
    expect([(await list('size=1')).total, (await list('score=1')).total]).toEqual([550, 550]);
    expect((await admin.post(path('notes'), { text: '1099' })).body.code).toBe('record_exists');
  }

  test('hold once the publish is answered', async () => {
    const module = await withNotes(notes);
    await publishNotes(stricter, { name: module.name, version: '2' });
    await expectStricter(module);
  });

  test('let nobody at the records while they are half applied, and are finished later', async () => {
    const module = await withNotes(notes);
    const halfWay = t.site.db.read.selectFrom('modules').select('name');
    cutShortAfter(
      async () => !!(await halfWay.where('rebuild', 'like', '%after%').executeTakeFirst()),
    );
    await publishNotes(stricter, { name: module.name, version: '2' });
    jest.restoreAllMocks();

    expect((await module.list('')).code).toBe('module_rebuilding');
    expect((await admin.post(module.path('notes'), { text: '1099' })).status).toBe(503);
    await finishRebuilds(t.site);
    await expectStricter(module);
  });
});

test('what is left of a deleted event’s records is in no list, and is removed later', async () => {
  const [gone, kept] = [await addEvent(admin), await addEvent(admin)];
  const { name, list } = await withNotes(
    Array.from({ length: 450 }, (_, n) => ({ event: (n > 0 ? gone : kept).id, score: 1 })),
  );
  cutShortAfter(async () => (await rowsOf('moduleRecords', name)).length < 450);
  expect((await admin.delete(`/events/delete/${gone.id}`)).status).toBe(200);
  jest.restoreAllMocks();

  expect(await rowsOf('moduleRecords', name)).toHaveLength(250);
  expect([(await list('size=1')).total, (await list('score=1&size=1')).total]).toEqual([1, 1]);
  await clearDeletedEvents(t.site);
  expect(await rowsOf('moduleRecords', name)).toHaveLength(1);
  expect(await rowsOf('moduleValues', name)).toHaveLength(1);
});
