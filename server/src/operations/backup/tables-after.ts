import { sql } from 'kysely';
import { applyMigrations, changeSchema } from '../../core/database/migrate';
import { MIGRATION_TABLE } from '../../core/database/schema-state';
import { connectSqlite } from '../../core/database/sqlite';
import { openConnection } from '../../core/database/sqlite-driver';
import type { Manifest } from './archive/format';

// The `search_` tables between migrations 0010 and 0011 are SQLite's indexes, and in no backup.
// `table_info` leaves out generated columns, which can be neither restored nor lost.
const COLUMNS = sql<{ table: string; column: string }>`
  select t.name as "table", c.name as "column"
  from sqlite_master t, pragma_table_info(t.name) c
  where t.type = 'table' and t.name not in (${MIGRATION_TABLE}) and t.name not glob 'sqlite_*'
    and t.name not glob 'search_*'
  order by t.name, c.cid`;

/**
 * The tables and columns that these migrations make, found by running them in memory. So a backup
 * is the same from every database, and leaves out other programs' tables.
 */
export async function tablesAfter(migrations: string[]): Promise<Manifest['tables']> {
  const db = connectSqlite(openConnection(':memory:'));
  try {
    await changeSchema(db, (trx) => applyMigrations(trx, migrations));
    const tables: Manifest['tables'] = {};
    for (const { table, column } of (await COLUMNS.execute(db)).rows) {
      (tables[table] ??= []).push(column);
    }
    return tables;
  } finally {
    await db.destroy();
  }
}
