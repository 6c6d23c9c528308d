import { existsSync } from 'node:fs';
import { Kysely, PostgresDialect } from 'kysely';
import { explainCertificate } from '../../core/database/explain-certificate';
import { connectSqlite, enableWriteAheadLog, sqlitePath } from '../../core/database/sqlite';
import { openConnection } from '../../core/database/sqlite-driver';
import { SECOND } from '../../core/durations';
import type { Settings } from '../../core/config/read-settings';

export type Value = string | number | null;

/** A database whose tables are known only at run time. */
export type AnyTables = Record<string, Record<string, Value>>;
export type AnyDatabase = Kysely<AnyTables>;

export const describeDatabase = ({ DATABASE_URL, DATA_DIR }: Settings): string =>
  DATABASE_URL ? 'the database at DATABASE_URL' : DATA_DIR;

export const databaseMayExist = ({ DATABASE_URL, DATA_DIR }: Settings): boolean =>
  Boolean(DATABASE_URL) || existsSync(sqlitePath(DATA_DIR));

// Not the server's pool, whose time limits are made for requests.
async function connectToPostgres(connectionString: string): Promise<AnyDatabase> {
  const { createPool } = await import('../../core/database/postgres-pool');
  const pool = createPool({ connectionString, connectionTimeoutMillis: 10 * SECOND });
  (await pool.connect()).release();
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

async function connectToSqlite(dataDir: string): Promise<AnyDatabase> {
  const database = openConnection(sqlitePath(dataDir));
  await enableWriteAheadLog(database);
  // As in any migration. A restore checks them itself, once every row is in.
  database.exec('pragma foreign_keys = OFF');
  return connectSqlite(database);
}

/** Works on the site's database as it is, without migrating it. */
export async function withDatabase<Result>(
  { DATABASE_URL, DATA_DIR }: Settings,
  work: (db: AnyDatabase) => Promise<Result>,
): Promise<Result> {
  const connecting = DATABASE_URL ? connectToPostgres(DATABASE_URL) : connectToSqlite(DATA_DIR);
  const db = await connecting.catch((cause: unknown) => {
    throw new Error('The database could not be opened', { cause: explainCertificate(cause) });
  });
  return work(db).finally(() => db.destroy());
}
