import type Sqlite from 'better-sqlite3';
import type { SqliteDatabase } from 'kysely';

const MOST_KEPT = 200;

/** `database`, preparing each statement once. Preparing one takes longer than running most. */
export function reuseStatements(database: Sqlite.Database): SqliteDatabase {
  const kept = new Map<string, Sqlite.Statement>();

  function prepare(sql: string): Sqlite.Statement {
    const known = kept.get(sql);
    // One that is streaming rows cannot be run again until it has finished.
    const statement = known && !known.busy ? known : database.prepare(sql);
    // A map keeps the order of insertion, so the longest unused comes first.
    kept.delete(sql);
    kept.set(sql, statement);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value ?? '');
    return statement;
  }

  return {
    prepare,
    close: () => database.close(),
    get inTransaction() {
      return database.inTransaction;
    },
  };
}
