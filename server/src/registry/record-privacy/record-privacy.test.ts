import { addEvent } from '../../../test/sample-events';
import { statusOf } from '../../../test/sample-modules';
import { FILE_COLLECTIONS, notesFile, recordForm } from '../../../test/sample-record-files';
import { publishData } from '../../../test/sample-records';
import { useTestSite } from '../../../test/test-site';
import { RECORD_FILES } from '../record-files/kept-files';

const t = useTestSite();
let admin;
beforeAll(async () => {
  admin = await t.newAccount('admin');
});

/** Sara's entry at an event, with her own reply and Omar's. Omar has an entry of no event. */
async function setScene() {
  const [sara, omar] = await t.newAccounts(2);
  const event = await addEvent(admin, { title: 'Sample hackathon' });
  const { name, add, patch } = await publishData(admin, { collections: FILE_COLLECTIONS });
  const withNotes = (fields, notes) => recordForm(fields, { notes: notesFile(notes) });
  const { id } = await add(sara, 'entries', withNotes({ event: event.id, title: 'Tea' }, 'Hers'));
  await patch(admin, 'entries', id, { approved: true, score: 7 });
  for (const person of [sara, omar]) await add(person, 'replies', withNotes({ entry: id }, 'Re'));
  await add(omar, 'entries', withNotes({}, 'His'));
  return { sara, event, name };
}

async function expectOnlyOmarsEntry(name, filesBefore) {
  const { stored } = await statusOf(admin, name);
  expect(stored).toEqual({ records: { entries: 1, replies: 0 }, fileBytes: 3 });
  expect(await countFiles()).toBe(filesBefore - 3);
}

async function countFiles() {
  const keys = [];
  for await (const { key } of t.site.files.list(RECORD_FILES.folder)) keys.push(key);
  return keys.length;
}

test('a person downloads their records and files, anonymous ones too, while the module is off', async () => {
  const { sara, event, name } = await setScene();
  await admin.put(`/platform/modules/${name}/enabled`, { enabled: false });

  const { moduleRecords } = (await sara.get(`/user/${sara.id}/data`)).body;
  const common = { module: name, event: 'Sample hackathon' };
  expect(moduleRecords).toMatchObject([
    { ...common, collection: 'entries' },
    { ...common, collection: 'replies', fields: { entry: moduleRecords[0].id } },
  ]);
  // The score is the admins' own note.
  expect(moduleRecords[0].fields).toEqual({
    event: event.id,
    title: 'Tea',
    approved: true,
    notes: { name: 'notes.txt', bytes: 4 },
  });

  const { data } = (await sara.get(`/user/${sara.id}/record-files`)).body;
  const contents = data.map(({ id, token }) => sara.get(`/record-files/${id}?token=${token}`));
  expect(await Promise.all(contents)).toMatchObject([{ body: 'Hers' }, { body: 'Re' }]);
});

test('an admin is told what goes with an account, but not of its anonymous records', async () => {
  const { sara, name } = await setScene();
  const foresee = async (to) =>
    (await admin.get(`/user/${sara.id}/consequences?to=${to}`)).body.records;
  expect(await foresee('deleted')).toEqual([{ module: name, count: 1 }]);
  expect(await foresee('member')).toBeUndefined();
});

test('an account’s records go with it, and so do those that name them, and their files', async () => {
  const { sara, name } = await setScene();
  const files = await countFiles();
  await admin.delete(`/user/${sara.id}`);
  await expectOnlyOmarsEntry(name, files);
});

test('an event’s records are counted beforehand, and go with it', async () => {
  const { event, name } = await setScene();
  const files = await countFiles();
  expect((await admin.get(`/events/${event.id}/record-count`)).body).toEqual({ count: 3 });
  await admin.delete(`/events/delete/${event.id}`);
  await expectOnlyOmarsEntry(name, files);
});

test('an admin is not told of records that no admin may read', async () => {
  const sara = await t.newAccount();
  const { add } = await publishData(admin, {
    collections: { ballots: { fields: {}, read: ['owner'], create: ['user'] } },
  });
  await add(sara, 'ballots', {});
  const { body } = await admin.get(`/user/${sara.id}/consequences?to=deleted`);
  expect([body.tickets, body.records]).toEqual([[], undefined]);
});

test('what outlives its owner stays without a name, with its file and the records that name it', async () => {
  const [leaver, sara] = [await t.newAccount('admin'), await t.newAccount()];
  const { name, add, patch, path } = await publishData(admin, {
    collections: {
      items: {
        fields: { title: { type: 'text' }, notes: { type: 'file' } },
        read: ['anyone'],
        create: ['admin'],
        update: ['admin'],
      },
      loans: { fields: { item: { type: 'record', of: 'items' } }, create: ['user', 'admin'] },
    },
  });
  const form = recordForm({ title: 'Camera' }, { notes: notesFile('Manual') });
  const { id } = await add(leaver, 'items', form);
  for (const person of [leaver, sara]) await add(person, 'loans', { item: id });

  const { body } = await admin.get(`/user/${leaver.id}/consequences?to=deleted`);
  expect(body.records).toBeUndefined();
  await admin.delete(`/user/${leaver.id}`);

  const { stored } = await statusOf(admin, name);
  expect(stored).toEqual({ records: { items: 1, loans: 1 }, fileBytes: 6 });
  for (const table of ['moduleRecords', 'moduleValues'] as const) {
    const owners = t.site.db.read.selectFrom(table).select('ownerId').where('id', '=', id);
    expect(await owners.distinct().execute()).toEqual([{ ownerId: null }]);
  }
  await patch(admin, 'items', id, { title: 'Old camera' });
  const { data } = (await sara.get(path('items?title=Old camera'))).body;
  expect(data).toMatchObject([{ id, notes: { size: 6 } }]);
});

test('a student’s record still goes with them once only admins may add more', async () => {
  const sara = await t.newAccount();
  const createdBy = (who) => ({
    collections: { notes: { fields: { text: { type: 'text' } }, read: ['anyone'], create: [who] } },
  });
  const { name, add, path } = await publishData(admin, createdBy('user'));
  await add(sara, 'notes', { text: 'Hers' });
  for (const version of ['2', '3']) await publishData(admin, createdBy('admin'), { name, version });

  await admin.delete(`/user/${sara.id}`);
  expect((await admin.get(path('notes'))).body).toEqual({ data: [], total: 0 });
});
