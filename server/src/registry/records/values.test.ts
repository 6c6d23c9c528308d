import { addEvent } from '../../../test/sample-events';
import { publishData } from '../../../test/sample-records';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
let admin, tools, valid, event;

const rules = { read: ['admin'], create: ['admin'], update: ['admin'] } as const;

beforeAll(async () => {
  admin = await t.newAccount('admin');
  event = await addEvent(admin);
  tools = await publishData(admin, {
    collections: {
      shelves: { ...rules, fields: { event: { type: 'event', optional: true } } },
      things: {
        ...rules,
        fields: {
          name: { type: 'text', max: 3 },
          notes: { type: 'text', optional: true },
          stars: { type: 'number', min: 1, max: 5, whole: true, optional: true },
          lent: { type: 'boolean', optional: true },
          due: { type: 'date', optional: true },
          state: { type: 'choice', of: ['new', 'worn'], optional: true },
          event: { type: 'event', optional: true },
          shelf: { type: 'record', of: 'shelves', optional: true },
          seal: { type: 'text', optional: true, write: ['member'] },
        },
        counts: { by: ['state'], read: ['admin'] },
      },
    },
  });
  valid = await tools.add(admin, 'things', { name: 'Saw' });
});

const everything = () =>
  t.site.db.read.selectFrom('moduleRecords').selectAll().orderBy('id').execute();

test.each([
  ['name', ' \n\t', 'This is required.'],
  ['name', null, 'This is required.'],
  ['name', 7, 'This must be text.'],
  ['name', 'four', 'Use at most 3 characters.'],
  ['name', 'a\0', 'Text cannot hold a NUL character.'],
  ['name', 'a\ud83d', 'This holds a broken character.'],
  ['stars', '3', 'This must be a number.'],
  ['stars', 2.5, 'This must be a whole number.'],
  ['stars', 0, 'This must be 1 or more.'],
  ['stars', 6, 'This must be 5 or less.'],
  ['lent', 'true', 'This must be true or false.'],
  ['due', '2027-02-30T10:00:00Z', 'This must be a date, such as 2027-03-01T18:00:00Z.'],
  ['due', '9999-12-31T23:00:00-05:00', 'This must be a date, such as 2027-03-01T18:00:00Z.'],
  ['due', 1_800_000_000_000, 'This must be a date, such as 2027-03-01T18:00:00Z.'],
  ['state', ['new'], 'Choose new or worn.'],
  ['event', { id: 'a' }, 'This must be an id.'],
  ['seal', 'Mine', 'You do not have permission to set this.'],
  ['colour', 'red', 'There is no such field.'],
  ['constructor', 'x', 'There is no such field.'],
  ['owner', 'x', 'There is no such field.'],
  ['createdAt', '2020-01-01T00:00:00Z', 'There is no such field.'],
])(
  '%s of %j is refused by field, new or changed, and nothing is stored',
  async (field, value, why) => {
    const before = await everything();
    const fields = { name: 'Axe', notes: 'Sharp', [field]: value };
    for (const { status, body } of [
      await admin.post(tools.path('things'), fields),
      await tools.patch(admin, 'things', valid.id, fields),
    ]) {
      expect([status, Object.entries(body.errors)]).toEqual([400, [[field, why]]]);
    }
    expect(await everything()).toEqual(before);
  },
);

test('every faulty field is named at once, in the caller’s language', async () => {
  const { body } = await admin.send(
    'POST',
    tools.path('things'),
    { stars: 9 },
    { 'foyer-language': 'ar' },
  );
  const arabic = expect.stringMatching(/\p{sc=Arab}/u);
  expect(body).toMatchObject({ code: 'field_invalid', errors: { name: arabic, stars: arabic } });
  expect(body.message).toContain('name');
});

test.each([
  '[]',
  '"text"',
  '{"name":"Axe","__proto__":{"lent":true}}',
  '{"name":"Axe","stars":1e999}',
])('the body %s is refused', async (json) => {
  const headers = { 'content-type': 'application/json' };
  expect((await admin.send('POST', tools.path('things'), json, headers)).status).toBe(400);
});

test('values come back as they were sent, a date in UTC, and null or a blank unsets', async () => {
  const fields = { name: '😀😀😀', notes: ` <b>'"\\ %_\n`, stars: 5, lent: false, state: 'worn' };
  const made = await tools.add(admin, 'things', { ...fields, due: '2027-03-01T21:00:00+03:00' });
  const { id, createdAt, owner } = made;
  expect(made).toEqual({ id, createdAt, owner, ...fields, due: '2027-03-01T18:00:00.000Z' });
  const query = new URLSearchParams({ ...fields, due: '2027-03-01T18:00:00Z' });
  expect((await admin.get(tools.path(`things?${query}`))).body.data).toEqual([made]);

  const { body } = await tools.patch(admin, 'things', id, { notes: '', stars: null, due: null });
  expect(body.data).toEqual({ id, createdAt, owner, name: '😀😀😀', lent: false, state: 'worn' });
});

test('a record is at most 16 KB, counted in bytes and after a change', async () => {
  const notes = 'س'.repeat(8200);
  for (const { status, body } of [
    await admin.post(tools.path('things'), { name: 'Axe', notes }),
    await tools.patch(admin, 'things', valid.id, { notes }),
  ]) {
    expect([status, body.message]).toEqual([413, 'A record can be at most 16 KB.']);
  }
  await tools.add(admin, 'things', { name: 'Axe', notes: notes.slice(0, 8100) });
});

test('an event or a linked record must exist, match, and never changes', async () => {
  const shelf = await tools.add(admin, 'shelves', { event: event.id });
  const other = await addEvent(admin);
  const errorsOf = async (fields) =>
    (await admin.post(tools.path('things'), { name: 'Axe', ...fields })).body.errors;
  expect(await errorsOf({ event: shelf.id })).toEqual({ event: 'Event not found.' });
  expect(await errorsOf({ shelf: valid.id })).toEqual({
    shelf: expect.stringContaining('no such record'),
  });
  expect(await errorsOf({ event: other.id, shelf: shelf.id })).toEqual({
    shelf: 'That record belongs to another event.',
  });

  const fixed = { event: event.id, shelf: shelf.id };
  const { id } = await tools.add(admin, 'things', { name: 'Axe', ...fixed });
  expect((await tools.patch(admin, 'things', id, fixed)).status).toBe(200);
  const { body } = await tools.patch(admin, 'things', id, { event: other.id, shelf: null });
  expect(body.errors).toEqual({
    event: 'This cannot be changed.',
    shelf: 'This cannot be changed.',
  });
});

test.each([
  ['?colour=red', 'colour'],
  ['?toString=x', 'toString'],
  ['?stars=many', 'stars'],
  ['?stars=', 'stars'],
  ['?lent=1', 'lent'],
  ['?name=a&name=b', 'name'],
  ['?size=101', 'size'],
  ['?sort=owner', 'sort'],
  ['?sort=shelves.count', 'sort'],
  ['/counts?name=Saw', 'name'],
])('the query %s is refused by name', async (query, name) => {
  const { status, body } = await admin.get(tools.path(`things${query}`));
  expect([status, Object.keys(body.errors)]).toEqual([400, [name]]);
});
