// Kysely's own migrator writes before it checks, and cannot share a transaction with a restore.
import { sql, type Kysely, type Transaction } from 'kysely';
import * as migrations from './migrations';
import {
  checkSchema,
  dialectOf,
  KNOWN_MIGRATIONS,
  MIGRATION_TABLE,
  UnusableData,
} from './schema-state';

const MIGRATIONS: Record<string, { up(db: unknown): Promise<void> }> = migrations;

// The lock that Kysely's migrator takes, and so the first release too.
const SCHEMA_LOCK = sql`select pg_advisory_xact_lock(3853314791062309107)`;

export const pendingAfter = (applied: string[]): string[] =>
  KNOWN_MIGRATIONS.filter((name) => !applied.includes(name));

/** One transaction, during which no other process changes the schema. */
export function changeSchema<Schema>(
  db: Kysely<Schema>,
  work: (trx: Transaction<Schema>) => Promise<void>,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    // On SQLite, the transaction itself is the lock.
    if (dialectOf(db) === 'postgres') await SCHEMA_LOCK.execute(trx);
    await work(trx);
  });
}

export async function applyMigrations<Schema>(
  trx: Transaction<Schema>,
  names: string[],
): Promise<void> {
  const table = sql.table(MIGRATION_TABLE);
  await sql`create table if not exists ${table} (
    name varchar(255) not null primary key, "timestamp" varchar(255) not null
  )`.execute(trx);

  for (const name of names) {
    const migration = MIGRATIONS[name];
    if (!migration) throw new Error(`There is no migration ${name}`);
    await migration.up(trx);
    await sql`insert into ${table} values (${name}, ${new Date().toISOString()})`.execute(trx);
  }
}

function failToOpen(cause: unknown): never {
  if (cause instanceof UnusableData) throw cause;
  throw new Error('The database could not be opened', { cause });
}

/** Refuses unusable data too. It locks nothing, so a command beside the server holds nobody up. */
export function needsMigrating<Schema>(db: Kysely<Schema>): Promise<boolean> {
  return checkSchema(db).then((applied) => pendingAfter(applied).length > 0, failToOpen);
}

/**
 * Runs the migrations that the database lacks, all in one transaction. Where there is data already,
 * `beforeUpgrade` comes first, in the one process that migrates.
 */
export function migrate<Schema>(
  db: Kysely<Schema>,
  beforeUpgrade?: (firstPending: string) => Promise<void>,
): Promise<void> {
  return changeSchema(db, async (trx) => {
    // Another process may have had the lock first.
    const applied = await checkSchema(trx);
    const pending = pendingAfter(applied);
    if (applied.length > 0 && pending[0]) await beforeUpgrade?.(pending[0]);
    await applyMigrations(trx, pending);
  }).catch(failToOpen);
}
