import { sql, type Transaction } from 'kysely';
import { applyMigrations, pendingAfter } from '../../core/database/migrate';
import type { FileStore } from '../../core/storage/file-store';
import type { Settings } from '../../core/config/read-settings';
import { linesOf, SECRET, tableOf, type Entry, type Manifest } from './archive/format';
import { readBackup } from './archive/read-backup';
import type { AnyDatabase, AnyTables, Value } from './connect';
import { saveSecret } from './secret';
import { withRulesSuspended } from './suspend-rules';

// Well within what either database allows in one statement.
const VALUES_PER_INSERT = 2000;

interface Target {
  settings: Settings;
  trx: Transaction<AnyTables>;
  files: FileStore;
}

async function insertRows(
  trx: AnyDatabase,
  table: string,
  columns: string[],
  lines: string[],
): Promise<void> {
  const toRow = (line: string): Record<string, Value | undefined> => {
    const values = JSON.parse(line) as Value[];
    if (values.length !== columns.length) throw new Error(`a row of ${table} does not fit it`);
    return Object.fromEntries(columns.map((column, index) => [column, values[index]]));
  };
  const batch = Math.ceil(VALUES_PER_INSERT / columns.length);
  for (let start = 0; start < lines.length; start += batch) {
    const rows = lines.slice(start, start + batch).map(toRow);
    await trx.insertInto(table).values(rows).execute();
  }
}

/** Fills an empty database from a checked backup: its own schema, its rows, then later migrations. */
export async function loadBackup(
  { settings, trx, files }: Target,
  file: string,
  manifest: Manifest,
  onPart: (part: Entry) => void,
): Promise<void> {
  async function loadPart({ path, content }: Entry): Promise<void> {
    const table = tableOf(path);
    if (table) await insertRows(trx, table, manifest.tables[table] ?? [], linesOf(content));
    else if (path !== SECRET) await files.put(path, content);
    else if (!settings.SECRET) await saveSecret(settings, content);
  }

  const tables = Object.keys(manifest.tables);
  const paths = new Set(manifest.parts.map(({ path }) => path));
  const changed = new Error(`${file} changed while it was being restored`);

  await applyMigrations(trx, manifest.migrations);
  await withRulesSuspended(trx, tables, async () => {
    // Rows that a migration seeds are in the backup too.
    for (const table of tables) await trx.deleteFrom(table).execute();
    const reread = await readBackup(file, async (part) => {
      if (!paths.has(part.path)) throw changed;
      await loadPart(part);
      onPart(part);
    });
    if (JSON.stringify(reread) !== JSON.stringify(manifest)) throw changed;
  });
  // PostgreSQL would otherwise plan its first queries as if the tables were empty.
  if (settings.DATABASE_URL)
    await sql`analyze ${sql.join(tables.map((table) => sql.table(table)))}`.execute(trx);
  await applyMigrations(trx, pendingAfter(manifest.migrations));
}
