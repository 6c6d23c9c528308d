import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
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
import { MINUTE } from '../durations';
import { withStepsAfterCommit } from './after-commit';
import { errorCodeOf } from './error-code';
import { watchTables } from './data-version';
import { migrate, needsMigrating } from './migrate';
import type { CheckedDatabase, Database } from './open-database';
import { reuseStatements } from './reuse-statements';
import { takeUpgradeSnapshot } from './snapshots';
import { closeConnection, LOCK_WAIT, openConnection, type Connection } from './sqlite-driver';
import type { Tables } from './tables';
import { createWakeUps } from './wake-ups';

const MIGRATION_WAIT = 10 * MINUTE;

export const sqlitePath = (dataDir: string): string => join(dataDir, 'foyer.sqlite');

class ImmediateDriver extends SqliteDriver {
  constructor(private readonly database: Connection) {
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
    if (this.database.isTransaction) await super.rollbackTransaction(connection);
  }
}

/** SQLite does not wait for its turn to do this, and processes that start together all try. */
export async function enableWriteAheadLog(database: Connection, tries = 100): Promise<void> {
  try {
    database.exec('pragma journal_mode = WAL');
  } catch (error) {
    if (errorCodeOf(error) !== 'SQLITE_BUSY' || tries === 1) throw error;
    await sleep(20);
    await enableWriteAheadLog(database, tries - 1);
  }
}

export function connectSqlite<Schema = Tables>(database: Connection): Kysely<Schema> {
  database.exec('pragma synchronous = FULL');
  return new Kysely<Schema>({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new ImmediateDriver(database),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}

function startServing(path: string, writable: Connection, writer: Kysely<Tables>): Database {
  writable.exec(`pragma busy_timeout = ${LOCK_WAIT}`);
  writable.exec('pragma foreign_keys = ON');
  // In pages. A sell-out rewrites the same few again and again, and a checkpoint copies each once.
  writable.exec('pragma wal_autocheckpoint = 4000');

  // Reads have their own connection, so that they never queue behind a transaction.
  const readable = openConnection(path);
  const read = connectSqlite(readable);
  readable.exec('pragma query_only = ON');

  const { write, dataVersion } = watchTables(writable, (work) =>
    writer.transaction().execute(work),
  );
  return {
    dialect: 'sqlite',
    read,
    write: withStepsAfterCommit(write),
    dataVersion,
    wakeUps: createWakeUps(),
    close: async () => {
      readable.close();
      await writer.connection().execute(() => Promise.resolve(closeConnection(writable)));
    },
  };
}

export async function checkSqlite(dataDir: string): Promise<CheckedDatabase> {
  const path = sqlitePath(dataDir);
  const writable = openConnection(path, MIGRATION_WAIT);
  const close = (): void => closeConnection(writable);
  try {
    const writer = connectSqlite(writable);
    await enableWriteAheadLog(writable);
    const isBehind = await needsMigrating(writer);
    return {
      close,
      async open() {
        // With foreign keys on, a migration that rebuilds a table would delete its child rows.
        writable.exec('pragma foreign_keys = OFF');
        if (isBehind) await migrate(writer, (migration) => takeUpgradeSnapshot(path, migration));
        return startServing(path, writable, writer);
      },
    };
  } catch (error) {
    close();
    throw error;
  }
}
