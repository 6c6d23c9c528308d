import { mkdir, readdir } from 'node:fs/promises';
import { useMissingBucket } from '../../test/missing-bucket';
import { failureOf, usePlaces } from '../../test/sample-backups';
import { withDatabase } from '../operations/backup/connect';
import { appliedMigrations } from './database/schema-state';
import { openSite } from './site';

const newPlace = usePlaces();
const bucket = useMissingBucket();

test('newer data is refused before a secret or a bucket is made for it', async () => {
  const { settings, run } = await newPlace(bucket.settings);
  await mkdir(settings.DATA_DIR);
  await run("create table kysely_migration as select 'm9999Later' as name");

  expect(await failureOf(openSite(settings))).toMatch(/^This site’s data is from a newer release/);
  expect(await readdir(settings.DATA_DIR)).not.toContain('secret');
  expect(bucket.methods).toEqual([]);
});

test('so is a database that cannot be read', async () => {
  const { settings, run } = await newPlace(bucket.settings);
  await mkdir(settings.DATA_DIR);
  await run('create table kysely_migration (other text)');

  expect(await failureOf(openSite(settings))).toMatch(/^The database could not be opened/);
  expect(await readdir(settings.DATA_DIR)).not.toContain('secret');
  expect(bucket.methods).toEqual([]);
});

test('a start that fails for its bucket migrates nothing', async () => {
  const { settings } = await newPlace(bucket.settings);
  expect(await failureOf(openSite(settings))).toMatch(/^The bucket .* could not be created/);
  expect(await withDatabase(settings, appliedMigrations)).toEqual([]);
});
