import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { readEntries } from '../src/operations/backup/archive/read-entries';
import { withDatabase } from '../src/operations/backup/connect';
import { hasTable, MIGRATION_TABLE, RESTORE_MARKER } from '../src/core/database/schema-state';
import { readSettings, type Settings } from '../src/core/config/read-settings';
import { createTestDatabase } from './test-database';
import { startTestSite } from './test-site';

export const FIXTURES = join(__dirname, 'fixtures');
export const SAMPLE_BACKUP = join(FIXTURES, '0.1.0-backup/backup.tar.gz');

export const quietly = () => {};

/** An empty value unsets it, so the site is on SQLite whatever the tests run on. */
export const EMBEDDED = { DATABASE_URL: '' };

/** Gives tests places where no site has been yet, and clears them away after each. */
export function usePlaces() {
  const cleanups: (() => Promise<unknown>)[] = [];
  afterEach(async () => {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  });

  return async function newPlace(more: NodeJS.ProcessEnv = {}) {
    const folder = await mkdtemp(join(tmpdir(), 'foyer-place-'));
    const database = 'DATABASE_URL' in more ? undefined : await createTestDatabase();
    cleanups.push(
      () => rm(folder, { recursive: true }),
      async () => database?.drop(),
    );
    const env = { DATA_DIR: join(folder, 'data'), DATABASE_URL: database?.url, ...more };
    const settings = readSettings(env);
    return {
      folder,
      settings,
      /** A free name beside the data folder. */
      file: join(folder, 'club.tar.gz'),
      async start() {
        const t = await startTestSite(env);
        cleanups.push(t.close);
        return t;
      },
      run: (statement: string) => withDatabase(settings, (db) => sql.raw(statement).execute(db)),
      /** Whether neither a folder nor a table has been made. */
      isUntouched: async () =>
        !(await readdir(folder)).includes('data') &&
        !(
          settings.DATABASE_URL &&
          (await withDatabase(
            settings,
            async (db) => (await hasTable(db, MIGRATION_TABLE)) || hasTable(db, RESTORE_MARKER),
          ))
        ),
    };
  };
}

export async function entriesIn(file: string) {
  const entries = [];
  for await (const entry of readEntries(file)) entries.push(entry);
  return entries;
}

/** Every row and stored file of a site, read without the code that backs them up. */
export async function contentsOf(settings: Settings) {
  const contents = {};
  await withDatabase(settings, async (db) => {
    for (const { name } of await db.introspection.getTables()) {
      const rows = await db.selectFrom(name).selectAll().execute();
      contents[name] = rows.map((row) => JSON.stringify(row)).sort();
    }
  });
  for (const entry of await readdir(settings.DATA_DIR, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const key = path.slice(settings.DATA_DIR.length + 1);
    if (entry.isFile() && /^(uploads|modules|secret)/.test(key)) {
      contents[key] = await readFile(path, 'base64');
    }
  }
  return contents;
}

/** Not `rejects.toThrow`, which fails on a driver's errors and does not see causes. */
export async function failureOf(work: Promise<unknown>) {
  const explain = (error) => (error ? `${error.message}: ${explain(error.cause)}` : '');
  return work.then(() => 'It did not fail.', explain);
}
