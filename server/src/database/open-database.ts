import type { Kysely, Transaction as KyselyTransaction } from 'kysely';
import type { Logger } from 'pino';
import type { Settings } from '../settings/read-settings';
import { openSqlite } from './sqlite';
import type { Tables } from './tables';

export type Transaction = KyselyTransaction<Tables>;

/** Either `db.read` or a transaction. */
export type Reader = Kysely<Tables>;

export interface Database {
  dialect: 'sqlite' | 'postgres';
  /** For queries that change nothing. They see committed data only. */
  read: Reader;
  /** Runs `work` as one transaction, and resolves once that is on disk. Do not nest it. */
  write<Result>(work: (trx: Transaction) => Promise<Result>): Promise<Result>;
  /** Differs from the last one if any process has changed an event since, and sometimes if not. */
  eventsVersion(): Promise<string>;
  close(): Promise<void>;
}

/** Opens the site's database and brings its schema up to date. */
export async function openDatabase(settings: Settings, log: Logger): Promise<Database> {
  if (!settings.DATABASE_URL) return openSqlite(settings.DATA_DIR);
  const { openPostgres } = await import('./postgres');
  return openPostgres(settings.DATABASE_URL, log);
}
