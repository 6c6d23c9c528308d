import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  Kysely,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
} from 'kysely';
import { migrate } from './migrate';
import type { Database } from './open-database';
import type { Tables } from './tables';

// A plain BEGIN takes the write lock late, and then fails instead of waiting for another process.
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

class TransactionalDdlAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function connect(database: Sqlite.Database): Kysely<Tables> {
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  return new Kysely<Tables>({
    dialect: {
      createAdapter: () => new TransactionalDdlAdapter(),
      createDriver: () => new ImmediateDriver({ database }),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}

export async function openSqlite(dataDir: string): Promise<Database> {
  const path = join(dataDir, 'foyer.sqlite');
  const writable = new Sqlite(path);
  const writer = connect(writable);

  // With foreign keys on, a migration that rebuilds a table would delete its child rows.
  writable.pragma('foreign_keys = OFF');
  await migrate(writer);
  writable.pragma('foreign_keys = ON');

  // Reads have their own connection, so that they never queue behind a transaction.
  const readable = new Sqlite(path);
  const read = connect(readable);
  readable.pragma('query_only = ON');

  return {
    dialect: 'sqlite',
    read,
    write: (work) => writer.transaction().execute(work),
    close: async () => {
      readable.close();
      await writer.connection().execute(() => Promise.resolve(writable.close()));
    },
  };
}
