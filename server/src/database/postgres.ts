import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { SECOND } from '../durations';
import { readSnapshot } from './events-version';
import { migrate } from './migrate';
import type { Database } from './open-database';
import { watchPool } from './postgres-outages';
import type { Tables } from './tables';

// Small pools beat large ones when every request wants the same event's row.
const POOL_SIZE = 5;

const CONNECT_TIMEOUT = 5 * SECOND;
const QUERY_TIMEOUT = 15 * SECOND;
/** Long enough for the queue of a sell-out. */
const POOL_TIMEOUT = 20 * SECOND;

// The pool has one setting for both waiting its turn and connecting.
class PromptClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: CONNECT_TIMEOUT });
  }
}

function connect(connectionString: string, log: Logger, queryTimeout?: number): Kysely<Tables> {
  // Counts, sums and instants all fit a JavaScript number, as they do on SQLite.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString,
    types,
    max: POOL_SIZE,
    Client: PromptClient,
    connectionTimeoutMillis: POOL_TIMEOUT,
    query_timeout: queryTimeout,
    keepAlive: true,
  });
  // Unheard, a lost connection would end the process. The pool hears only its idle ones.
  pool.on('error', () => {});
  pool.on('connect', (client) =>
    client.on('error', ({ message }) => log.warn(`A database connection was lost: ${message}`)),
  );
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: watchPool(pool) }) });
}

/** On connections of its own, since a migration may take as long as it needs. */
async function prepare(url: string, log: Logger): Promise<void> {
  const db = connect(url, log);
  try {
    await sql`select 1`.execute(db).catch((error: Error) => {
      throw new Error('The database at DATABASE_URL cannot be reached', {
        cause: error.cause ?? error,
      });
    });
    await migrate(db);
  } finally {
    await db.destroy();
  }
}

export async function openPostgres(url: string, log: Logger): Promise<Database> {
  await prepare(url, log);
  // Two pools, so that reads never queue behind writes that wait for a row lock.
  const writer = connect(url, log, QUERY_TIMEOUT);
  const read = connect(url, log, QUERY_TIMEOUT);
  return {
    dialect: 'postgres',
    read,
    write: (work) => writer.transaction().execute(work),
    eventsVersion: () => readSnapshot(read),
    close: async () => {
      await Promise.all([writer.destroy(), read.destroy()]);
    },
  };
}
