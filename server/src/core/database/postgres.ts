import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { MINUTE, SECOND } from '../durations';
import { withConnectionName } from '../config/compare-secrets';
import { withStepsAfterCommit } from './after-commit';
import { readSnapshot } from './data-version';
import { explainCertificate } from './explain-certificate';
import { migrate, needsMigrating } from './migrate';
import type { CheckedDatabase, Database } from './open-database';
import { watchPool } from './postgres-outages';
import { createPool } from './postgres-pool';
import { createRelay } from './postgres-relay';
import type { Tables } from './tables';
import { createWakeUps } from './wake-ups';

// Small pools beat large ones when every request wants the same event's row.
const POOL_SIZE = 5;

const CONNECT_TIMEOUT = 5 * SECOND;
const QUERY_TIMEOUT = 15 * SECOND;
/** Long enough for the queue of a sell-out. */
const POOL_TIMEOUT = 20 * SECOND;
/** Outlasts an idle site's pauses, since connecting costs far more traffic than asking. */
const IDLE_TIMEOUT = 2 * MINUTE;

// The pool has one setting for both waiting its turn and connecting.
class PromptClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: CONNECT_TIMEOUT });
  }
}

function connect(connectionString: string, log: Logger, queryTimeout?: number): Kysely<Tables> {
  const pool = createPool(
    {
      connectionString,
      max: POOL_SIZE,
      Client: PromptClient,
      connectionTimeoutMillis: POOL_TIMEOUT,
      idleTimeoutMillis: IDLE_TIMEOUT,
      query_timeout: queryTimeout,
      keepAlive: true,
    },
    ({ message }) => log.warn(`A database connection was lost: ${message}`),
  );
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: watchPool(pool) }) });
}

const DEADLOCK = '40P01';

/** Locks are taken in one order, but a journal entry's hold on its author's account comes last. */
function onceMoreAfterDeadlock<Result>(transact: () => Promise<Result>): Promise<Result> {
  return transact().catch((error: unknown) => {
    if ((error as { code?: string }).code === DEADLOCK) return transact();
    throw error;
  });
}

function openPools(url: string, log: Logger): Database {
  // Two pools, so that reads never queue behind writes that wait for a row lock.
  const writer = connect(url, log, QUERY_TIMEOUT);
  const read = connect(url, log, QUERY_TIMEOUT);
  const relay = createRelay(() => new PromptClient({ connectionString: url, keepAlive: true }));
  return {
    dialect: 'postgres',
    read,
    write: withStepsAfterCommit((work) =>
      onceMoreAfterDeadlock(() => writer.transaction().execute(work)),
    ),
    wakeUps: createWakeUps(relay),
    dataVersion: () => readSnapshot(read),
    close: async () => {
      await Promise.all([writer.destroy(), read.destroy(), relay.stop()]);
    },
  };
}

export async function checkPostgres(url: string, log: Logger): Promise<CheckedDatabase> {
  // Connections of its own, since a migration may take as long as it needs.
  const db = connect(url, log);
  const close = (): Promise<void> => db.destroy();
  try {
    await sql`select 1`.execute(db).catch((error: Error) => {
      throw new Error('The database at DATABASE_URL cannot be reached', {
        cause: explainCertificate(error.cause ?? error),
      });
    });
    const isBehind = await needsMigrating(db);
    return {
      close,
      async open(secret) {
        if (isBehind) await migrate(db);
        await close();
        return openPools(withConnectionName(url, secret), log);
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}
