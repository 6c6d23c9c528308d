import type { Kysely, Transaction as KyselyTransaction } from 'kysely';
import type { Logger } from 'pino';
import type { Settings } from '../settings/read-settings';
import { openPostgres } from './postgres';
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
  close(): Promise<void>;
}

/** Opens the site's database and brings its schema up to date. */
export function openDatabase(settings: Settings, log: Logger): Promise<Database> {
  return settings.DATABASE_URL
    ? openPostgres(settings.DATABASE_URL, log)
    : openSqlite(settings.DATA_DIR);
}
