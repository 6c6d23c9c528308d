import { readXlsx } from 'hucre/xlsx';
import Papa from 'papaparse';
import { atOnce } from '../../../test/replies';
import { addEvent } from '../../../test/sample-events';
import { notesFile, recordForm } from '../../../test/sample-record-files';
import { publishData } from '../../../test/sample-records';
import { newHost } from '../../../test/sample-staff';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();
let admin, sara, host, event, other;
beforeAll(async () => {
  admin = await t.newAccount('admin');
  sara = await t.newAccount('user', { name: 'Sara Haddad' });
  event = await addEvent(admin, { title: 'Sample talk' });
  other = await addEvent(admin, { title: 'Another talk' });
  host = await newHost(t, event);
  await admin.put('/club', { timeZone: 'Asia/Kuwait' });
});

const publishNotes = (more = {}) =>
  publishData(admin, {
    collections: {
      notes: {
        fields: {
          event: { type: 'event' },
          text: { type: 'text', optional: true, label: { en: 'Comment', ar: 'التعليق' } },
          stars: { type: 'number', optional: true },
          due: { type: 'date', optional: true },
          done: { type: 'boolean', optional: true },
          slides: { type: 'file', optional: true },
          secret: { type: 'text', optional: true, read: ['admin'] },
        },
        read: ['host', 'admin'],
        create: ['user', 'admin'],
        ...more,
      },
    },
  });

async function rowsOf(caller, path, headers = {}) {
  const { body } = await caller.send('GET', path, undefined, headers);
  return Papa.parse<string[]>(body.slice(1).trimEnd()).data;
}

test('a host exports what they may read of their event, worded for a spreadsheet', async () => {
  const { add, path } = await publishNotes();
  const fields = { text: '=1+1', stars: -2, due: '2027-03-01T22:00:00Z', done: true, secret: 'Sh' };
  const form = recordForm({ event: event.id, ...fields }, { slides: notesFile() });
  const { id } = await add(sara, 'notes', form);
  await add(sara, 'notes', { event: other.id });

  const csv = `${path('notes/export.csv')}?event=${event.id}`;
  const [due, added] = [/March 2, 2027.*1:00/, /February 1, 2027/].map(expect.stringMatching);
  expect(await rowsOf(host, csv)).toEqual([
    ['event', 'Comment', 'stars', 'due', 'done', 'slides', 'Added By', 'Added', 'ID'],
    [
      'Sample talk',
      '\t=1+1',
      '-2',
      due,
      'Yes',
      'notes.txt',
      'Sara Haddad',
      added,
      expect.stringContaining(id),
    ],
  ]);
  expect((await rowsOf(host, csv, { 'foyer-language': 'ar' }))[0]).toContain('التعليق');

  const { rawPayload } = await t.app.inject({
    url: `/api${path('notes/export.xlsx')}`,
    headers: { authorization: `Bearer ${await admin.accessToken()}` },
  });
  const { rows } = (await readXlsx(rawPayload)).sheets[0];
  expect(rows.map((row) => [row[0], row[1], row[2], row[6]])).toEqual([
    ['event', 'Comment', 'stars', 'secret'],
    ['Sample talk', '=1+1', -2, 'Sh'],
    ['Another talk', null, null, null],
  ]);
});

test('a host must name their own event, and cannot filter by what they may not read', async () => {
  const { path } = await publishNotes();
  for (const query of ['', `event=${other.id}`, `event=${event.id}&secret=Sh`])
    expect((await host.get(`${path('notes/export.csv')}?${query}`)).status).toBe(403);
  const closed = await publishNotes({ read: ['host'] });
  expect(await rowsOf(admin, closed.path('notes/export.csv'))).toHaveLength(1);
});

test.each([{ anonymous: true }, { readOwner: ['host'] }])(
  'with %j, an admin’s export names no owner',
  async (rule) => {
    const { add, path } = await publishNotes(rule);
    await add(sara, 'notes', { event: event.id });
    const rows = await rowsOf(admin, path('notes/export.csv'));
    expect(rows).toHaveLength(2);
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`Added By|Sara|${sara.id}`));
  },
);

test('anonymous records tell neither their time nor their turn, in a list or an export', async () => {
  const { add, path } = await publishNotes({ anonymous: true });
  const turns = [...Array(20).keys()];
  for (const stars of turns) {
    await add(admin, 'notes', { event: event.id, stars });
    t.clock.advance(1);
  }
  const { data } = (await admin.get(path('notes'))).body;
  for (const { createdAt } of data) expect(createdAt).toMatch(/T00:00:00.000Z$/);
  // An ordinary id begins with the time, so these would all begin alike.
  expect(new Set(data.map(({ id }) => id.slice(0, 6))).size).toBeGreaterThan(10);
  const listed = data.map(({ stars }) => stars);
  expect(listed).not.toEqual(turns);

  const [headings, ...rows] = await rowsOf(admin, path('notes/export.csv'));
  expect(headings).not.toContain('Added');
  expect(rows.map((row) => Number(row[2]))).toEqual(listed);
});

test('records of one instant come once each over several steps, also while the module is off', async () => {
  const { add, path, name } = await publishNotes();
  await atOnce(260, (stars) => add(admin, 'notes', { event: event.id, stars }));
  await admin.put(`/platform/modules/${name}/enabled`, { enabled: false });
  const rows = (await rowsOf(admin, path('notes/export.csv'))).slice(1);
  expect(rows.map((row) => Number(row[2])).sort((a, b) => a - b)).toEqual([...Array(260).keys()]);
  expect(await rowsOf(admin, `${path('notes/export.csv')}?stars=7`)).toHaveLength(2);
});

test('those who may count a record’s votes get their total beside it', async () => {
  const create = ['user', 'admin'];
  const { add, path } = await publishData(admin, {
    collections: {
      ideas: { fields: { event: { type: 'event' } }, read: ['anyone'], create },
      votes: {
        label: 'Votes',
        fields: { event: { type: 'event' }, idea: { type: 'record', of: 'ideas' } },
        create,
        counts: { by: ['idea'], read: ['host'] },
      },
    },
  });
  const liked = await add(sara, 'ideas', { event: event.id });
  const unliked = await add(sara, 'ideas', { event: event.id });
  for (const voter of [sara, admin]) await add(voter, 'votes', { event: event.id, idea: liked.id });

  const csv = `${path('ideas/export.csv')}?event=${event.id}`;
  const rows = await rowsOf(host, csv);
  const totalOf = (id) => rows.find((row) => row[4].includes(id))?.[1];
  expect(['ID', liked.id, unliked.id].map(totalOf)).toEqual(['Votes', '2', '0']);
  expect((await rowsOf(admin, csv))[0]).toEqual(['event', 'Added By', 'Added', 'ID']);
});

test('a link is the first text that its reader may read of that record, or else its id', async () => {
  const create = ['user'];
  const fields = { note: { type: 'text', read: ['owner'] }, name: { type: 'text' } };
  const { add, path } = await publishData(admin, {
    collections: {
      items: { fields, read: ['anyone'], create },
      diaries: { fields, read: ['owner'], create },
      loans: {
        fields: { item: { type: 'record', of: 'items' }, diary: { type: 'record', of: 'diaries' } },
        read: ['admin'],
        create,
      },
    },
  });
  const item = await add(sara, 'items', { note: 'Sh', name: 'Camera' });
  const diary = await add(sara, 'diaries', { note: 'Sh', name: 'Private' });
  await add(sara, 'loans', { item: item.id, diary: diary.id });

  const [headings, row] = await rowsOf(admin, path('loans/export.csv'));
  expect(Object.fromEntries(headings.map((heading, at) => [heading, row[at]]))).toMatchObject({
    item: 'Camera',
    'item ID': expect.stringContaining(item.id),
    diary: expect.stringContaining(diary.id),
  });
});
