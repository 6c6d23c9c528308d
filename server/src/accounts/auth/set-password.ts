import type { Transaction } from '../../core/database/open-database';
import { endSessionsOf } from './sessions';

/** Sets a password, ends the account's sessions but `keptSessionId`, and spends its reset links. */
export async function setPassword(
  trx: Transaction,
  userId: string,
  passwordHash: string,
  keptSessionId?: string,
): Promise<void> {
  await trx.updateTable('users').set({ passwordHash }).where('id', '=', userId).execute();
  await endSessionsOf(trx, userId, keptSessionId);
  await trx.deleteFrom('passwordResets').where('userId', '=', userId).execute();
}
