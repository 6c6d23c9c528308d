import sharp from 'sharp';
import { createCaller } from '../../../test/caller';
import { atOnce, countStatuses } from '../../../test/replies';
import { pictureFile } from '../../../test/sample-blogs';
import { samplePicture } from '../../../test/sample-events';
import { rivalOf, statusOf } from '../../../test/sample-modules';
import { FILE_COLLECTIONS, notesFile, recordForm } from '../../../test/sample-record-files';
import { publishData } from '../../../test/sample-records';
import { multipart, useTestSite } from '../../../test/test-site';
import { LINK_PERIOD } from './file-links';
import { MOST_FILE_BYTES, SHARE_BYTES } from './file-space';
import { RECORD_FILES } from './kept-files';

const t = useTestSite();
let admin, sara, omar, gallery;
beforeAll(async () => {
  admin = await t.newAccount('admin');
  [sara, omar] = await t.newAccounts(2);
});
beforeEach(async () => {
  gallery = await publishData(admin, { collections: FILE_COLLECTIONS });
});

const open = (url) => t.app.inject(url);
const statusAt = async (url) => (await open(url)).statusCode;
const bytesUsed = async () => (await statusOf(admin, gallery.name)).stored.fileBytes;
const read = async (caller, id) => (await caller.get(gallery.path('entries', id))).body.data;
const addBoth = async () =>
  gallery.add(sara, 'entries', recordForm({}, { photo: await pictureFile(), notes: notesFile() }));

async function bytesStored() {
  let bytes = 0;
  for await (const { size } of t.site.files.list(RECORD_FILES.folder)) bytes += size;
  return bytes;
}

test('a picture is re-encoded without its metadata, and any other file is only ever a download', async () => {
  const jpeg = samplePicture(2000, 1000).withExif({ IFD0: { Artist: 'Sample artist' } });
  const photo = new File([await jpeg.jpeg().toBuffer()], 'not-a.png');
  const notes = new File(['<script>alert(1)</script>'], 'page.html', { type: 'text/html' });
  const entry = await gallery.add(sara, 'entries', recordForm({ title: 'Tea' }, { photo, notes }));
  expect(entry).toMatchObject({ title: 'Tea', notes: { name: 'page.html', size: 25 } });

  const [large, small] = [await open(entry.photo.url), await open(entry.photo.smallUrl)];
  expect(large.headers['content-type']).toBe('image/jpeg');
  expect(large.rawPayload.includes('Sample artist')).toBe(false);
  expect(await sharp(small.rawPayload).metadata()).toMatchObject({ width: 480, format: 'webp' });
  expect(await open(entry.notes.url)).toMatchObject({
    body: '<script>alert(1)</script>',
    headers: {
      'content-type': 'application/octet-stream',
      'content-disposition': expect.stringMatching(/^attachment; filename="?page\.html/),
      'cache-control': expect.stringMatching(/^private, max-age=\d+$/),
    },
  });
});

test('a link opens only its own file, stays the same for a while, and then expires', async () => {
  const { id, photo, notes } = await addBoth();
  const [address, token] = notes.url.split('?');
  const later = token.replace(/\d+/, (until) => String(Number(until) + 1));
  for (const query of ['', photo.url.split('?')[1], later])
    expect(await statusAt(`${address}?${query}`)).toBe(403);

  t.clock.advance(LINK_PERIOD - 1 - (t.site.now() % LINK_PERIOD));
  expect((await read(sara, id)).notes).toEqual(notes);
  t.clock.advance(LINK_PERIOD);
  expect(await statusAt(notes.url)).toBe(200);
  t.clock.advance(1);
  expect((await open(notes.url)).json().code).toBe('file_link_expired');
  expect(await statusAt((await read(sara, id)).notes.url)).toBe(200);
});

test('a public link stops at once when its record is hidden or its module is off', async () => {
  const { id, photo: ownLink } = await addBoth();
  const approve = (approved) => gallery.patch(admin, 'entries', id, { approved });
  await approve(true);
  const { photo, notes } = await read(t.visitor, id);
  expect([notes, await statusAt(photo.url), await statusAt(ownLink.url)]).toEqual([
    undefined,
    200,
    200,
  ]);

  await approve(false);
  expect(await statusAt(photo.url)).toBe(403);
  await approve(true);
  await admin.put(`/platform/modules/${gallery.name}/enabled`, { enabled: false });
  expect(await statusAt(photo.url)).toBe(403);
  expect(await statusAt((await read(admin, id)).photo.url)).toBe(200);
});

test('replacing, unsetting and removing free the space, and stop the old links', async () => {
  const before = await bytesStored();
  const { id, photo, notes } = await addBoth();
  const reply = await gallery.add(omar, 'entries', recordForm({}, { notes: notesFile('x') }));
  expect(await bytesUsed()).toBe((await bytesStored()) - before);

  const form = recordForm({ photo: null }, { notes: notesFile('New') });
  const { data } = (await gallery.patch(sara, 'entries', id, form)).body;
  expect([data.photo, (await open(data.notes.url)).body]).toEqual([undefined, 'New']);
  expect([await statusAt(photo.url), await statusAt(notes.url)]).toEqual([404, 404]);
  await gallery.patch(sara, 'entries', id, { title: 'The file stays' });
  expect([await bytesUsed(), (await bytesStored()) - before]).toEqual([4, 4]);

  const named = await gallery.add(
    sara,
    'replies',
    recordForm({ entry: id }, { notes: notesFile() }),
  );
  await sara.delete(gallery.path('entries', id));
  expect([await statusAt(data.notes.url), await statusAt(named.notes.url)]).toEqual([404, 404]);
  expect([await bytesUsed(), (await bytesStored()) - before]).toEqual([1, 1]);
  expect(await statusAt(reply.notes.url)).toBe(200);
});

test('a removed module keeps its files until its data is deleted', async () => {
  const before = await bytesStored();
  const { notes } = await addBoth();
  await admin.delete(`/platform/modules/${gallery.name}?data=keep`);
  expect(await bytesStored()).toBeGreaterThan(before);
  await admin.delete(`/platform/modules/${gallery.name}?data=delete`);
  expect([await bytesStored(), await statusAt(notes.url)]).toEqual([before, 404]);
});

test('an anonymous record’s file does not keep its name', async () => {
  const { id } = await gallery.add(sara, 'entries', {});
  const form = recordForm({ entry: id }, { notes: new File(['Sample'], 'Sara Haddad.pdf') });
  const { notes } = await gallery.add(sara, 'replies', form);
  expect(notes.name).toBe('notes.pdf');
  expect((await open(notes.url)).headers['content-disposition']).not.toContain('Sara');
});

test('a refusal names its field, and stores nothing', async () => {
  const { id, notes: stored } = await addBoth();
  const [before, photo, notes] = [await bytesStored(), await pictureFile(), notesFile()];
  const svg = new File(['<svg xmlns="http://www.w3.org/2000/svg"/>'], 'sample.png');
  const cases: [status: number, field: string, body: object][] = [
    [415, 'photo', recordForm({}, { notes, photo: svg })],
    [413, 'photo', recordForm({}, { photo: notesFile(new Uint8Array(20 * 2 ** 20 + 1)) })],
    [400, 'notes', recordForm({}, { photo, notes: notesFile('') })],
    [400, 'title', recordForm({}, { title: notes })],
    [400, 'other', recordForm({}, { other: notes })],
    [400, 'approved', recordForm({ approved: true }, { photo, notes })],
    [400, 'fields', multipart({ fields: '{ not JSON', notes })],
    [400, 'notes', { notes: stored }],
    [400, 'notes', { notes: `${'a'.repeat(32)}/1/sample.txt` }],
  ];
  for (const [status, field, body] of cases) {
    const created = await sara.post(gallery.path('entries'), body);
    const changed = await gallery.patch(sara, 'entries', id, body);
    for (const reply of [created, changed])
      expect([reply.status, Object.keys(reply.body.errors)]).toEqual([status, [field]]);
  }

  const put = jest.spyOn(t.site.files, 'put');
  expect((await gallery.patch(omar, 'entries', id, recordForm({}, { notes }))).status).toBe(404);
  expect(put).not.toHaveBeenCalled();
  put.mockRestore();
  expect(await bytesStored()).toBe(before);
  expect((await admin.get(gallery.path('entries'))).body.total).toBe(1);
});

test('a second press with the same key stores one record and one file', async () => {
  const before = await bytesStored();
  const replies = await atOnce(2, () =>
    sara.send('POST', gallery.path('entries'), recordForm({}, { notes: notesFile('12345') }), {
      'idempotency-key': 'sample-key',
    }),
  );
  expect(replies[1]).toMatchObject({
    status: 201,
    body: { data: { id: replies[0].body.data.id } },
  });
  expect((await bytesStored()) - before).toBe(5);
});

test('no race passes a module’s gigabyte, and a full module can still replace a file', async () => {
  const filler = { id: 'filler', recordId: 'filler', field: 'notes', type: 'file' } as const;
  await t.site.db.write((trx) =>
    trx
      .insertInto('moduleFiles')
      .values({ ...filler, module: gallery.name, bytes: MOST_FILE_BYTES - 30 })
      .execute(),
  );
  const before = await bytesStored();
  const { app } = await rivalOf(t);
  const senders = [sara, createCaller(app, omar)];
  const form = (size) => recordForm({}, { notes: notesFile('x'.repeat(size)) });
  const replies = await atOnce(12, (n) => senders[n % 2].post(gallery.path('entries'), form(10)));
  expect(countStatuses(replies)).toEqual({ 201: 3, 413: 9 });
  expect(replies.find(({ status }) => status === 413).body.code).toBe('module_files_full');

  const { id } = replies.find(({ status }) => status === 201).body.data;
  expect((await gallery.patch(admin, 'entries', id, form(10))).status).toBe(200);
  expect((await gallery.patch(admin, 'entries', id, form(11))).status).toBe(413);
  expect((await open((await read(admin, id)).notes.url)).body).toHaveLength(10);
  expect([await bytesUsed(), (await bytesStored()) - before]).toEqual([MOST_FILE_BYTES, 30]);
});

test('no race passes a person’s share, which follows who sent a file and binds no admin', async () => {
  const entries = { ...FILE_COLLECTIONS.entries, readWhen: undefined, update: ['user'] } as const;
  const { name, path, add, patch } = await publishData(admin, { collections: { entries } });
  const leaver = await t.newAccount();
  const fillers = [leaver, admin].map(({ id }) => ({
    ...({ id: `filler-${id}`, recordId: 'filler', field: 'notes', type: 'file' } as const),
    ...{ module: name, uploaderId: id, bytes: SHARE_BYTES - 30 },
  }));
  await t.site.db.write((trx) => trx.insertInto('moduleFiles').values(fillers).execute());
  const form = (size) => recordForm({}, { notes: notesFile('x'.repeat(size)) });

  const replies = await atOnce(8, () => leaver.post(path('entries'), form(10)));
  expect(countStatuses(replies)).toEqual({ 201: 3, 413: 5 });
  expect(replies.find(({ status }) => status === 413).body).toMatchObject({
    code: 'own_files_full',
    errors: { notes: expect.stringContaining('100 MB') },
  });
  await add(admin, 'entries', form(31));
  await gallery.add(leaver, 'entries', form(31));
  const omars = await add(omar, 'entries', form(31));
  expect((await patch(leaver, 'entries', omars.id, form(1))).body.code).toBe('own_files_full');

  await leaver.delete(path('entries', replies.find(({ status }) => status === 201).body.data.id));
  expect((await patch(leaver, 'entries', omars.id, form(10))).status).toBe(200);
  expect((await leaver.post(path('entries'), form(1))).status).toBe(413);

  await admin.delete(`/user/${leaver.id}`);
  const named = t.site.db.read.selectFrom('moduleFiles').select('id');
  expect(await named.where('uploaderId', '=', leaver.id).execute()).toEqual([]);
  const kept = (await omar.get(path('entries', omars.id))).body.data.notes;
  expect((await open(kept.url)).body).toHaveLength(10);
});
