import { sql, SqliteIntrospector, type Kysely } from 'kysely';
import * as migrations from './migrations';
import type { Database } from './open-database';

/** The migrations that a database has had, laid out as Kysely's own migrator keeps them. */
export const MIGRATION_TABLE = 'kysely_migration';
/** Exists from the moment a restore begins until all of it is committed. */
export const RESTORE_MARKER = 'unfinishedRestore';

export const KNOWN_MIGRATIONS = Object.keys(migrations).sort();

export const dialectOf = <Schema>(db: Kysely<Schema>): Database['dialect'] =>
  db.introspection instanceof SqliteIntrospector ? 'sqlite' : 'postgres';

export async function hasTable<Schema>(db: Kysely<Schema>, name: string): Promise<boolean> {
  const query =
    dialectOf(db) === 'sqlite'
      ? sql`select 1 from sqlite_master where name = ${name}`
      : sql`select 1 from pg_tables where schemaname = any(current_schemas(false)) and tablename = ${name}`;
  return (await query.execute(db)).rows.length > 0;
}

export async function appliedMigrations<Schema>(db: Kysely<Schema>): Promise<string[]> {
  if (!(await hasTable(db, MIGRATION_TABLE))) return [];
  const query = sql<{ name: string }>`select name from ${sql.table(MIGRATION_TABLE)}`;
  return (await query.execute(db)).rows.map(({ name }) => name).sort();
}

/** Data that this release must not touch. The message says what to do. */
export class UnusableData extends Error {}

export function refuseNewer(subject: string, applied: string[]): void {
  const unknown = applied.find((name) => !KNOWN_MIGRATIONS.includes(name));
  if (!unknown) return;
  throw new UnusableData(
    `${subject} is from a newer release of Foyer (it has the migration ${unknown}). Install that release or a later one. Nothing was changed.`,
  );
}

/** The migrations that a site has had, provided that this release can work with it. */
export async function checkSchema<Schema>(db: Kysely<Schema>): Promise<string[]> {
  if (await hasTable(db, RESTORE_MARKER)) {
    throw new UnusableData(
      'A restore into this site has not finished. Wait for it, or run `foyer restore FILE` again.',
    );
  }
  const applied = await appliedMigrations(db);
  refuseNewer('This site’s data', applied);
  return applied;
}
