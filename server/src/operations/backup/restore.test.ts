import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import {
  contentsOf,
  EMBEDDED,
  entriesIn,
  failureOf,
  quietly,
  SAMPLE_BACKUP,
  usePlaces,
} from '../../../test/sample-backups';
import { archiveOf } from '../../../test/sample-modules';
import { RESTORE_MARKER } from '../../core/database/schema-state';
import { sqlitePath } from '../../core/database/sqlite';
import { openSite } from '../../core/site';
import { ensureFirstAdmin } from '../../accounts/users/first-admin';
import { describePart } from './archive/format';
import { backUp } from './back-up';
import { restore } from './restore';

jest.setTimeout(30_000);
const newPlace = usePlaces();

const USERS = 'tables/users/000001.jsonl';
let whole, entries;
beforeAll(async () => {
  [whole, entries] = [await readFile(SAMPLE_BACKUP), await entriesIn(SAMPLE_BACKUP)];
});

const flip = (bytes, at) => Buffer.from(bytes).fill(bytes[at] ^ 1, at, at + 1);
const without = (path) => entries.filter((entry) => entry.path !== path);
const adding = (entry) => entries.toSpliced(-1, 0, entry);
const replacing = (path, content) =>
  entries.map((entry) => (entry.path === path ? { path, content } : entry));

/** An archive whose manifest agrees with its parts, whatever they are. */
function sealed(given, change = (manifest) => manifest) {
  const parts = given.slice(1, -1).map(describePart);
  const manifest = change({ ...JSON.parse(entries.at(-1).content), parts });
  return archiveOf(given.with(-1, { path: 'manifest.json', content: JSON.stringify(manifest) }));
}

test('a damaged or foreign archive is refused by its cause, before anything is made', async () => {
  const tar = gunzipSync(whole);
  const content = Buffer.from('x');
  const cases = [
    [Buffer.alloc(0), /not a Foyer backup/],
    [Buffer.from('Minutes of the meeting'), /not a Foyer backup/],
    [archiveOf([{ path: 'notes', content }]), /not a Foyer backup/],
    [gzipSync(whole), /not a Foyer backup/],
    [whole.subarray(0, whole.length / 2), /damaged: unexpected end/],
    [whole.subarray(0, -1), /damaged: unexpected end/],
    [gzipSync(tar.subarray(0, 4096)), /damaged: it is cut short/],
    [flip(whole, whole.length >> 1), /damaged/],
    [flip(whole, whole.length - 6), /damaged/],
    [gzipSync(flip(tar, tar.indexOf('Sample notes'))), /blogFiles.* does not match its checksum/],
    [gzipSync(flip(tar, tar.indexOf(USERS))), /damaged: .*checksum failure/],
    [archiveOf(without(USERS)), /users\/000001.jsonl is missing/],
    [archiveOf(without('manifest.json')), /manifest.json is missing/],
    [archiveOf(replacing('manifest.json', '{}')), /not a backup’s manifest/],
    [archiveOf(adding({ path: 'uploads/more', content })), /uploads\/more is not in its manifest/],
    [archiveOf(adding({ path: USERS, content })), /one part too many/],
    [archiveOf(adding({ path: 'uploads/a', type: 'SymbolicLink', linkpath: '..' })), /is a link/],
    [archiveOf(adding({ path: 'uploads/a', size: 2 ** 30 })), /larger than any part/],
    [sealed(adding({ path: 'uploads/../../outside', content })), /unsafe path/],
    [sealed(adding({ path: 'foyer.sqlite', content })), /foyer.sqlite does not belong/],
    [
      sealed(entries, (manifest) => ({
        ...manifest,
        tables: { ...manifest.tables, more: ['id'] },
      })),
      /its tables are not/,
    ],
    [archiveOf(replacing('foyer-backup', '2\n')), /newer release of Foyer \(it has format 2\)/],
    [
      sealed(entries, (manifest) => ({ ...manifest, migrations: ['m9999Later'] })),
      /newer release.*m9999Later/,
    ],
  ];

  const place = await newPlace();
  expect(await failureOf(restore(place.settings, place.file, quietly))).toMatch(
    /could not be read: ENOENT/,
  );
  for (const [archive, cause] of cases) {
    await writeFile(place.file, archive);
    expect(await failureOf(restore(place.settings, place.file, quietly))).toMatch(cause);
  }
  expect(await place.isUntouched()).toBe(true);
});

test('a site that was only started is refused with advice, and stays as it is', async () => {
  const { settings, start } = await newPlace();
  await ensureFirstAdmin((await start()).site);
  const before = await contentsOf(settings);

  expect(await failureOf(restore(settings, SAMPLE_BACKUP, quietly))).toMatch(
    /already has data \(1 account, 0 events, 0 posts\).*Stop its server, (move that folder|set DATABASE_URL)/,
  );
  expect(await contentsOf(settings)).toEqual(before);
});

test('another secret in the data folder is never replaced, and the same one is no obstacle', async () => {
  const { settings, run } = await newPlace();
  const path = join(settings.DATA_DIR, 'secret');
  await mkdir(settings.DATA_DIR);
  await writeFile(path, 'another site’s secret');

  expect(await failureOf(restore(settings, SAMPLE_BACKUP, quietly))).toMatch(
    /secret differs from the backup’s secret.*nothing was changed.*DATA_DIR/,
  );
  expect(await readFile(path, 'utf8')).toBe('another site’s secret');
  expect(await readdir(settings.DATA_DIR)).toEqual(['secret']);
  await expect(run(`select 1 from "${RESTORE_MARKER}"`)).rejects.toBeDefined();

  await writeFile(path, `${entries.find((entry) => entry.path === 'secret').content}\n`);
  expect((await restore(settings, SAMPLE_BACKUP, quietly)).warning).toBeUndefined();
});

test('with SECRET set, the data folder’s secret is neither in the way nor touched', async () => {
  const SECRET = String(entries.find((entry) => entry.path === 'secret').content);
  const { settings } = await newPlace({ SECRET });
  const path = join(settings.DATA_DIR, 'secret');
  await mkdir(settings.DATA_DIR);
  await writeFile(path, 'another site’s secret');

  expect((await restore(settings, SAMPLE_BACKUP, quietly)).warning).toBeUndefined();
  expect(await readFile(path, 'utf8')).toBe('another site’s secret');
});

test('a snapshot given as the backup, or a damaged database in the way, is met with advice', async () => {
  const { settings, run } = await newPlace(EMBEDDED);
  const database = sqlitePath(settings.DATA_DIR);
  await mkdir(settings.DATA_DIR);
  await run('create table sample (id text)');
  expect(await failureOf(restore(settings, database, quietly))).toMatch(
    /is a snapshot.*copy it to foyer.sqlite/,
  );

  await writeFile(database, 'No longer a database');
  expect(await failureOf(restore(settings, SAMPLE_BACKUP, quietly))).toMatch(
    /foyer.sqlite is damaged.*Move that folder away/,
  );
});

test('after a restore that fails half-way, the site does not start, and can be restored again', async () => {
  const { settings, file, start } = await newPlace();
  // A file where the uploads need a folder.
  await mkdir(settings.DATA_DIR);
  await writeFile(join(settings.DATA_DIR, 'uploads'), '');
  expect(await failureOf(restore(settings, SAMPLE_BACKUP, quietly))).toMatch(/can be run again/);
  await rm(join(settings.DATA_DIR, 'uploads'));

  // Tickets whose holders are not there.
  await writeFile(file, sealed(without(USERS)));
  expect(await failureOf(restore(settings, file, quietly))).toMatch(/foreign key/);

  expect(await failureOf(openSite(settings))).toMatch(/^A restore into this site has not finished/);
  expect(await failureOf(backUp(settings, file, quietly))).toMatch(/has not finished/);

  await restore(settings, SAMPLE_BACKUP, quietly);
  expect((await (await start()).visitor.get('/club')).body.data.name).toBe('Sample club');
});
