import { DISK_FAILING, Unavailable } from '../http/unavailable';
import type { Database, Transaction } from './open-database';

const ALREADY_ROLLED_BACK = 'cannot rollback - no transaction is active';

/**
 * `db`, whose writes fail with their first error. When a rollback fails too, Kysely throws that
 * instead, and one always does after SQLite has rolled back by itself because of the disk.
 */
export function keepCauses(db: Database): Database {
  async function write<Result>(work: (trx: Transaction) => Promise<Result>): Promise<Result> {
    let first: Error | undefined;
    try {
      return await db.write(async (trx) => {
        try {
          return await work(trx);
        } catch (error) {
          first = error as Error;
          throw error;
        }
      });
    } catch (error) {
      if (first) throw first;
      // The work went well, so it was the commit that SQLite could not write.
      if ((error as Error).message === ALREADY_ROLLED_BACK)
        throw new Unavailable(DISK_FAILING, { cause: error });
      throw error;
    }
  }
  return { ...db, write };
}
