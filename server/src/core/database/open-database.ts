import type { Kysely, Transaction as KyselyTransaction } from 'kysely';
import type { Logger } from 'pino';
import type { Settings } from '../config/read-settings';
import { checkSqlite } from './sqlite';
import type { Tables } from './tables';
import type { WakeUps } from './wake-ups';

export type Transaction = KyselyTransaction<Tables>;

/** Either `db.read` or a transaction. */
export type Reader = Kysely<Tables>;

export interface Database {
  dialect: 'sqlite' | 'postgres';
  /** For queries that change nothing. They see committed data only. */
  read: Reader;
  /**
   * Runs `work` as one transaction, and resolves once that is on disk. Do not nest it. If it is
   * rolled back to end a deadlock, it runs once more.
   */
  write<Result>(work: (trx: Transaction) => Promise<Result>): Promise<Result>;
  /**
   * Differs from the last one if any process has changed what visitors see, and sometimes if not.
   * `withSessions` makes a session's end count too.
   */
  dataVersion(options?: { withSessions?: boolean }): Promise<string>;
  wakeUps: WakeUps;
  close(): Promise<void>;
}

/** A database that this release can work with, and has not changed yet. */
export interface CheckedDatabase {
  /** Brings its schema up to date. PostgreSQL's connections are named after `secret`. */
  open(secret: string): Promise<Database>;
  /** For when `open` fails, or is never reached. */
  close(): Promise<void> | void;
}

/** Connects to the site's database, and refuses newer or half-restored data. */
export async function checkDatabase(settings: Settings, log: Logger): Promise<CheckedDatabase> {
  if (!settings.DATABASE_URL) return checkSqlite(settings.DATA_DIR);
  const { checkPostgres } = await import('./postgres');
  return checkPostgres(settings.DATABASE_URL, log);
}
