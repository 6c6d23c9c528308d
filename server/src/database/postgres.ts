import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { migrate } from './migrate';
import type { Database } from './open-database';
import type { Tables } from './tables';

// Small pools beat large ones when every request wants the same event's row.
const POOL_SIZE = 5;

function connect(connectionString: string, log: Logger): Kysely<Tables> {
  // Counts, sums and instants all fit a JavaScript number, as they do on SQLite.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({ connectionString, types, max: POOL_SIZE });
  // Unheard, a lost connection would end the process. The pool hears only its idle ones.
  pool.on('error', () => {});
  pool.on('connect', (client) =>
    client.on('error', ({ message }) => log.warn(`A database connection was lost: ${message}`)),
  );
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

export async function openPostgres(url: string, log: Logger): Promise<Database> {
  // Two pools, so that reads never queue behind writes that wait for a row lock.
  const writer = connect(url, log);
  const read = connect(url, log);
  const close = async (): Promise<void> => {
    await Promise.all([writer.destroy(), read.destroy()]);
  };

  try {
    await migrate(writer);
  } catch (error) {
    await close();
    throw error;
  }
  return { dialect: 'postgres', read, write: (work) => writer.transaction().execute(work), close };
}
