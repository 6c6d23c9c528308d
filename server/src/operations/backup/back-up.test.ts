import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import {
  contentsOf,
  EMBEDDED,
  entriesIn,
  failureOf,
  quietly,
  SAMPLE_BACKUP,
  usePlaces,
} from '../../../test/sample-backups';
import { useMissingBucket } from '../../../test/missing-bucket';
import { addEvent, sampleCover } from '../../../test/sample-events';
import { FILE_COLLECTIONS, notesFile, recordForm } from '../../../test/sample-record-files';
import { publishData } from '../../../test/sample-records';
import { createCaller } from '../../../test/caller';
import { FILE_FOLDERS } from './archive/format';
import { writeArchive } from './archive/write-archive';
import { backUp } from './back-up';
import { withDatabase } from './connect';
import { dumpSite } from './dump-site';
import { restore } from './restore';

jest.setTimeout(30_000);
const newPlace = usePlaces();
const bucket = useMissingBucket();
const SECRET = 'a sample secret from the settings';

async function samplePlace(env = {}) {
  const place = await newPlace(env);
  await restore(place.settings, SAMPLE_BACKUP, quietly);
  return place;
}

test('every row and file comes through, from SQLite to the database under test and back', async () => {
  const [first, second, third] = [
    await samplePlace(EMBEDDED),
    await newPlace(),
    await newPlace(EMBEDDED),
  ];
  const t = await first.start();
  // More rows than one part holds, and a name longer than a tar header holds.
  await t.newAccounts(120, 'user');
  await t.site.db.write((trx) =>
    trx
      .updateTable('users')
      .set({ major: '"é\n\u2028'.repeat(3000) })
      .execute(),
  );
  await t.site.files.put(`modules/${'long'.repeat(40)}/${'name'.repeat(40)}.js`, Buffer.from(''));

  const { parts } = await backUp(first.settings, first.file, quietly);
  expect(parts.filter(({ path }) => path.startsWith('tables/users/')).length).toBeGreaterThan(1);
  expect((await stat(first.file)).mode & 0o777).toBe(0o600);
  expect((await restore(second.settings, first.file, quietly)).warning).toBeUndefined();
  await backUp(second.settings, second.file, quietly);
  await restore(third.settings, second.file, quietly);

  const original = await contentsOf(first.settings);
  expect(await contentsOf(second.settings)).toEqual(original);
  expect(await contentsOf(third.settings)).toEqual(original);
});

test('a module’s records are served after a restore, with their files and their rules', async () => {
  const [source, target] = [await newPlace(EMBEDDED), await newPlace()];
  const t = await source.start();
  const [admin, sara] = [await t.newAccount('admin'), await t.newAccount()];
  const entries = { ...FILE_COLLECTIONS.entries, unique: ['owner'] };
  const { add, path } = await publishData(admin, { collections: { entries } });
  const form = recordForm({ title: 'شاي' }, { photo: await sampleCover(), notes: notesFile() });
  const entry = await add(sara, 'entries', form);

  await backUp(source.settings, source.file, quietly);
  await restore(target.settings, source.file, quietly);
  const { app, visitor } = await target.start();
  const restored = createCaller(app, sara);
  expect((await restored.get(path('entries'))).body).toEqual({ data: [entry], total: 1 });
  expect((await app.inject(entry.notes.url)).body).toBe('Sample notes');
  expect((await app.inject(entry.photo.smallUrl)).statusCode).toBe(200);
  expect((await visitor.get(path('entries'))).body.total).toBe(0);
  expect((await restored.post(path('entries'), {})).status).toBe(409);
});

test('writes go on during a backup, which holds one moment and all of its files', async () => {
  const [source, target] = [await newPlace(), await newPlace()];
  const t = await source.start();
  const admin = await t.newAccount('admin');
  const early = await addEvent(admin, { coverImage: await sampleCover() });
  let during, isPastSnapshot;

  await withDatabase(source.settings, (db) =>
    writeArchive(source.file, (add) =>
      dumpSite({ ...t.site, db }, async (entry) => {
        if (entry.path.startsWith('uploads/'))
          during ??= await addEvent(admin, { coverImage: await sampleCover() });
        if (entry.path.startsWith('tables/') && !isPastSnapshot) {
          isPastSnapshot = true;
          await t.newAccount();
          for await (const { key } of t.site.files.list('uploads')) await t.site.files.remove(key);
        }
        await add(entry);
      }),
    ),
  );

  await restore(target.settings, source.file, quietly);
  const restored = await target.start();
  for (const { id } of [early, during]) {
    const { coverImage } = (await restored.visitor.get(`/events/${id}`)).body.data;
    expect((await restored.app.inject(`/uploads/eventsImage/${coverImage}`)).statusCode).toBe(200);
  }
  expect((await contentsOf(target.settings)).users).toHaveLength(1);
});

test('a place with no site is refused, and none is made', async () => {
  const place = await newPlace();
  expect(await failureOf(backUp(place.settings, place.file, quietly))).toMatch(
    /There is no site in/,
  );
  expect(await place.isUntouched()).toBe(true);
  expect(await readdir(place.folder)).toEqual([]);
});

test('only a backup is replaced, and only by a whole one', async () => {
  const { settings, file, folder, run } = await samplePlace();
  const tryTo = (path) => failureOf(backUp(settings, path, quietly));
  await writeFile(join(folder, 'notes'), 'Minutes');
  await mkdir(join(folder, 'folder'));
  expect(await tryTo(join(folder, 'notes'))).toMatch(/notes exists and is not a Foyer backup/);
  expect(await tryTo(join(folder, 'folder'))).toMatch(/folder exists and is not a Foyer backup/);
  expect(await tryTo(join(folder, 'typo/club'))).toMatch(/typo does not exist/);
  expect(await readFile(join(folder, 'notes'), 'utf8')).toBe('Minutes');

  await backUp(settings, file, quietly);
  const { createdAt } = await backUp(settings, file, quietly);
  expect(String((await entriesIn(file)).at(-1).content)).toContain(createdAt);

  const before = await readFile(file);
  await run('drop table waitlist');
  expect(await tryTo(file)).toMatch(/The backup to .* failed: .*waitlist/);
  expect(await readFile(file)).toEqual(before);
  expect((await readdir(folder)).sort()).toEqual(['club.tar.gz', 'data', 'folder', 'notes']);
});

test('a backup that finds none of the site’s files fails, and the earlier one stays', async () => {
  const { settings, file } = await samplePlace();
  await backUp(settings, file, quietly);
  const before = await readFile(file);

  for (const name of FILE_FOLDERS) await rm(join(settings.DATA_DIR, name), { recursive: true });
  expect(await failureOf(backUp(settings, file, quietly))).toMatch(/files are not in .*data\./);
  expect(await readFile(file)).toEqual(before);
});

test('a bucket that does not exist is named, and is not created', async () => {
  const { settings, file, folder } = await samplePlace();
  const failure = await failureOf(backUp({ ...settings, ...bucket.settings }, file, quietly));
  expect(bucket.methods).toEqual(['GET']);
  expect(failure).toMatch(/^The bucket .*\/missing does not exist\. .*S3_BUCKET/);
  expect(await readdir(folder)).toEqual(['data']);
});

test('what a killed backup left is removed, and no other program’s file', async () => {
  const { settings, file, folder } = await samplePlace();
  const [ours, theirs] = ['foyer-partial', 'partial'].map((end) => `x.${randomUUID()}.${end}`);
  for (const name of [ours, theirs]) {
    await writeFile(join(folder, name), '');
    await utimes(join(folder, name), 0, 0);
  }
  await backUp(settings, file, quietly);
  expect((await readdir(folder)).sort()).toEqual(['club.tar.gz', 'data', theirs]);
});

test('a file that cannot be written fails the archive, and does not hang it', async () => {
  const { folder } = await newPlace(EMBEDDED);
  const entry = { path: 'part', content: await readFile(SAMPLE_BACKUP) };
  const writing = writeArchive(folder, async (add) => {
    for (let count = 0; count < 100; count++) await add(entry);
  });
  expect(await failureOf(writing)).toMatch(/EISDIR/);
});

test('credentials in the settings stay out, and a restore without the secret says what is lost', async () => {
  const source = await samplePlace({ SECRET, SMTP_URL: 'smtp://club:sample-pass@mail.invalid' });
  await backUp(source.settings, source.file, quietly);
  const text = String(gunzipSync(await readFile(source.file)));
  expect(text).not.toContain(SECRET);
  expect(text).not.toContain('sample-pass');

  const warningWith = async (env, file) =>
    (await restore((await newPlace({ ...EMBEDDED, ...env })).settings, file, quietly)).warning;
  expect(await warningWith({ SECRET }, source.file)).toBeUndefined();
  expect(await warningWith({}, source.file)).toMatch(/Unsubscribe links.*which no backup holds/);
  expect(await warningWith({ SECRET }, SAMPLE_BACKUP)).toMatch(/set SECRET to what `tar /);
});
