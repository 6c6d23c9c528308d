import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  Kysely,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type TransactionSettings,
} from 'kysely';
import { MINUTE, SECOND } from '../durations';
import { watchEvents } from './events-version';
import { migrate, needsMigrating } from './migrate';
import type { CheckedDatabase, Database } from './open-database';
import { reuseStatements } from './reuse-statements';
import { takeUpgradeSnapshot } from './snapshots';
import { openConnection } from './sqlite-driver';
import type { Tables } from './tables';

const LOCK_WAIT = 5 * SECOND;
const MIGRATION_WAIT = 10 * MINUTE;

export const sqlitePath = (dataDir: string): string => join(dataDir, 'foyer.sqlite');

class ImmediateDriver extends SqliteDriver {
  constructor(private readonly database: Sqlite.Database) {
    super({ database: reuseStatements(database) });
  }

  // A plain BEGIN takes the write lock late, and then fails instead of waiting for another process.
  override async beginTransaction(
    connection: DatabaseConnection,
    settings?: TransactionSettings,
  ): Promise<void> {
    const begin = settings?.accessMode === 'read only' ? 'begin' : 'begin immediate';
    await connection.executeQuery(CompiledQuery.raw(begin));
  }

  // On a full disk SQLite rolls back by itself. A second rollback would fail, and hide the cause.
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.database.inTransaction) await super.rollbackTransaction(connection);
  }
}

/** SQLite does not wait for its turn to do this, and processes that start together all try. */
export async function enableWriteAheadLog(database: Sqlite.Database, tries = 100): Promise<void> {
  try {
    database.pragma('journal_mode = WAL');
  } catch (error) {
    if ((error as { code?: string }).code !== 'SQLITE_BUSY' || tries === 1) throw error;
    await sleep(20);
    await enableWriteAheadLog(database, tries - 1);
  }
}

export function connectSqlite<Schema = Tables>(database: Sqlite.Database): Kysely<Schema> {
  database.pragma('synchronous = FULL');
  return new Kysely<Schema>({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new ImmediateDriver(database),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}

function startServing(path: string, writable: Sqlite.Database, writer: Kysely<Tables>): Database {
  writable.pragma(`busy_timeout = ${LOCK_WAIT}`);
  writable.pragma('foreign_keys = ON');
  // SQLite's own default, in KiB. The driver's is eight times that, for pages that the system caches anyway.
  writable.pragma('cache_size = -2000');
  // In pages. A sell-out rewrites the same few again and again, and a checkpoint copies each once.
  writable.pragma('wal_autocheckpoint = 4000');

  // Reads have their own connection, so that they never queue behind a transaction.
  const readable = openConnection(path);
  const read = connectSqlite(readable);
  readable.pragma('query_only = ON');

  return {
    dialect: 'sqlite',
    read,
    ...watchEvents(writable, (work) => writer.transaction().execute(work)),
    close: async () => {
      readable.close();
      await writer.connection().execute(() => Promise.resolve(writable.close()));
    },
  };
}

export async function checkSqlite(dataDir: string): Promise<CheckedDatabase> {
  const path = sqlitePath(dataDir);
  const writable = openConnection(path, { timeout: MIGRATION_WAIT });
  const close = (): void => void writable.close();
  try {
    const writer = connectSqlite(writable);
    await enableWriteAheadLog(writable);
    const isBehind = await needsMigrating(writer);
    return {
      close,
      async open() {
        // With foreign keys on, a migration that rebuilds a table would delete its child rows.
        writable.pragma('foreign_keys = OFF');
        if (isBehind) await migrate(writer, (migration) => takeUpgradeSnapshot(path, migration));
        return startServing(path, writable, writer);
      },
    };
  } catch (error) {
    close();
    throw error;
  }
}
