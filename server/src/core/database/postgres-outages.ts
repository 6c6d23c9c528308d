// A refused or reset socket could be anybody's. Only here is it known to be the database's.
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type pg from 'pg';
import { DATABASE_OUT, Unavailable, UnknownOutcome } from '../http/unavailable';
import { reason } from '../refusals/catalog';

const DISK_FULL = '53100';
/** Connection, resources, shutdown or cancellation, I/O, and a standby that cannot write. */
const OUTAGE_CODES = /^(08|53|57|58030|25006)/;
/** The driver gives these no code. */
const LOST_MESSAGES = /^(Connection terminated|Query read timeout|Client .* not queryable)/;

type DriverError = Error & { code?: string; severity?: string; syscall?: string };

function isOutage({ code = '', severity, syscall, message }: DriverError): boolean {
  if (severity) return OUTAGE_CODES.test(code) || ['FATAL', 'PANIC'].includes(severity);
  return Boolean(syscall) || LOST_MESSAGES.test(message);
}

const unavailable = (cause: DriverError): Unavailable =>
  new Unavailable(cause.code === DISK_FULL ? reason('database_disk_full') : DATABASE_OUT, {
    cause,
  });

function watchClient(client: pg.PoolClient): PostgresPoolClient {
  let outage: Unavailable | undefined;

  async function query(sql: string, parameters: unknown[]): Promise<pg.QueryResult> {
    // A rollback would wait on a hung connection all over again. Closing it does as well.
    if (outage) throw outage;
    try {
      return await client.query(sql, parameters);
    } catch (error) {
      const cause = error as DriverError;
      if (!isOutage(cause)) throw error;
      outage = sql === 'commit' ? new UnknownOutcome({ cause }) : unavailable(cause);
      throw outage;
    }
  }

  return {
    // Kysely's other overload is for cursors, which nothing uses.
    query: query as unknown as PostgresPoolClient['query'],
    release: (discard?: boolean) => client.release(discard || Boolean(outage)),
  };
}

/** `pool`, throwing `Unavailable` while the database is out, and reusing no connection that failed. */
export function watchPool(pool: pg.Pool): PostgresPool {
  return {
    connect: () =>
      pool.connect().then(watchClient, (cause: DriverError) => Promise.reject(unavailable(cause))),
    end: () => pool.end(),
  };
}
