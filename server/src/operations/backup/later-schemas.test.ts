// A made-up later release, whose migration does everything that could trip a backup.
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { extract } from 'tar';
import {
  contentsOf,
  EMBEDDED,
  failureOf,
  FIXTURES,
  quietly,
  SAMPLE_BACKUP,
  usePlaces,
} from '../../../test/sample-backups';
import { appliedMigrations, KNOWN_MIGRATIONS } from '../../core/database/schema-state';
import { openSite } from '../../core/site';
import { backUp } from './back-up';
import { withDatabase } from './connect';
import { restore } from './restore';

jest.mock('../../core/database/migrations', () => {
  const { sql, SqliteIntrospector } = jest.requireMock('kysely');
  const count = 'update tally set users = users + 1';
  const onSqlite = [
    'create table tally (id text primary key, users integer, twice integer generated always as (users * 2) stored, hen text references hens (id))',
    'create table hens (id text primary key, tally text not null references tally (id))',
    `create trigger count_users after insert on users begin ${count}; end`,
  ];
  const onPostgres = [
    'create table tally (id text primary key, users integer, twice integer generated always as (users * 2) stored, hen text)',
    'create table hens (id text primary key, tally text not null references tally (id))',
    'alter table tally add foreign key (hen) references hens (id)',
    `create function count_users() returns trigger language plpgsql as 'begin ${count}; return null; end'`,
    'create trigger count_users after insert on users for each row execute function count_users()',
  ];
  const seeds = [
    "insert into tally (id, users) select 'all', count(*) from users",
    "insert into hens values ('hen', 'all')",
    "update tally set hen = 'hen'",
  ];
  const up = async (db) => {
    const schema = db.introspection instanceof SqliteIntrospector ? onSqlite : onPostgres;
    for (const statement of [...schema, ...seeds]) await sql.raw(statement).execute(db);
  };
  const later = { ...jest.requireActual('../../core/database/migrations'), m9000Sample: { up } };
  return Object.defineProperty(later, '__esModule', { value: true });
});

jest.setTimeout(30_000);
const newPlace = usePlaces();
const tallyOf = async ({ run }) => (await run('select users, twice, hen from tally')).rows;

async function firstRelease() {
  const place = await newPlace(EMBEDDED);
  await mkdir(place.settings.DATA_DIR);
  await extract({ file: join(FIXTURES, '0.1.0-data/data.tar.gz'), cwd: place.settings.DATA_DIR });
  return { ...place, snapshots: join(place.settings.DATA_DIR, 'snapshots') };
}

test('an older backup is migrated on, and seeds, triggers and circular keys survive the next', async () => {
  const [first, second] = [await newPlace(), await newPlace()];
  await restore(first.settings, SAMPLE_BACKUP, quietly);
  expect(await tallyOf(first)).toEqual([{ users: 6, twice: 12, hen: 'hen' }]);

  await backUp(first.settings, first.file, quietly);
  await restore(second.settings, first.file, quietly);
  expect(await contentsOf(second.settings)).toEqual(await contentsOf(first.settings));

  const t = await second.start();
  await t.newAccount();
  expect(await tallyOf(second)).toEqual([{ users: 7, twice: 14, hen: 'hen' }]);
  const breaking = t.site.db.write((trx) => trx.deleteFrom('hens').execute());
  expect(await failureOf(breaking)).toMatch(/foreign key/i);
});

test('a backup before an upgrade leaves the site at its schema', async () => {
  const [old, target] = [await firstRelease(), await newPlace()];
  const { migrations } = await backUp(old.settings, old.file, quietly);
  expect(migrations).toEqual(KNOWN_MIGRATIONS.slice(0, 9));
  expect(await withDatabase(old.settings, appliedMigrations)).toEqual(migrations);

  await restore(target.settings, old.file, quietly);
  expect(await withDatabase(target.settings, appliedMigrations)).toEqual(KNOWN_MIGRATIONS);
});

test('an embedded site takes a snapshot before it migrates', async () => {
  const old = await firstRelease();
  await old.start();

  const name = `before-${KNOWN_MIGRATIONS[9]}.sqlite`;
  expect(await readdir(old.snapshots)).toEqual([name]);
  const snapshot = new DatabaseSync(join(old.snapshots, name));
  const count = (table) => snapshot.prepare(`select count(*) as n from ${table}`).get().n;
  expect([count('kysely_migration'), count('tickets')]).toEqual([9, 3]);
  snapshot.close();
});

test('without that snapshot it does not migrate', async () => {
  const old = await firstRelease();
  await writeFile(old.snapshots, '');
  expect(await failureOf(openSite(old.settings))).toMatch(/the snapshot that comes first failed/);
  expect(await withDatabase(old.settings, appliedMigrations)).toHaveLength(9);
});

test('data from a newer release is refused, and stays as it is', async () => {
  const { settings, file, run } = await newPlace();
  await restore(settings, SAMPLE_BACKUP, quietly);
  // It also lacks a migration of this release, which must not be run.
  await run("update kysely_migration set name = 'm9999Later' where name = 'm9000Sample'");
  // A refused start must not generate another.
  await rm(join(settings.DATA_DIR, 'secret'));
  const before = await contentsOf(settings);

  const refusal =
    /^This site’s data is from a newer release of Foyer \(it has the migration m9999Later\)/;
  expect(await failureOf(openSite(settings))).toMatch(refusal);
  expect(await failureOf(backUp(settings, file, quietly))).toMatch(refusal);
  expect(await contentsOf(settings)).toEqual(before);
  expect(await readdir(settings.DATA_DIR)).not.toContain('snapshots');
});
