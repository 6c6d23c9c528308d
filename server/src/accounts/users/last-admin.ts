import { lockRows } from '../../core/database/dialect';
import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';

/**
 * Refuses when `userId` is the only admin. It locks every admin's row, so two admins who remove
 * each other take turns. Call it before locking any other account, or two callers can deadlock.
 */
export async function protectLastAdmin(
  trx: Transaction,
  site: Site,
  userId: string,
): Promise<void> {
  const admins = await trx
    .selectFrom('users')
    .select('id')
    .where('role', '=', 'admin')
    .orderBy('id')
    .modifyEnd(lockRows(site.db))
    .execute();
  if (admins.length === 1 && admins[0]?.id === userId) {
    throw refuse('last_admin');
  }
}
