import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { checkPostgres } from '../../src/core/database/postgres';
import { checkSqlite, sqlitePath } from '../../src/core/database/sqlite';
import { createTestDatabase } from '../test-database';

/** Migrates a database of each kind once, for every test site to copy. */
export default async function makeTemplates() {
  const folder = await mkdtemp(join(tmpdir(), 'foyer-template-'));
  const { name, url, drop } = await createTestDatabase();
  globalThis.removeTemplates = () => Promise.all([drop(), rm(folder, { recursive: true })]);

  const templates = [await checkSqlite(folder)];
  if (url) templates.push(await checkPostgres(url, pino()));
  for (const template of templates) await (await template.open('sample secret')).close();

  process.env.TEST_SQLITE_TEMPLATE = sqlitePath(folder);
  if (name) process.env.TEST_POSTGRES_TEMPLATE = name;
}
