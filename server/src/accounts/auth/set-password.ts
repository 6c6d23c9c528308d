import type { Transaction } from '../../core/database/open-database';
import { saveUser } from '../users/save-user';
import type { UserRow } from '../users/tables';
import { endSessionsOf } from './sessions';
import { withdrawNewEmailCode } from './withdraw-new-email';

/**
 * Sets a locked account's password. What the old one may have allowed goes: the sessions but
 * `keptSessionId`, reset links and a pending address.
 */
export async function setPassword(
  trx: Transaction,
  user: UserRow,
  passwordHash: string,
  keptSessionId?: string,
): Promise<UserRow> {
  await endSessionsOf(trx, user.id, keptSessionId);
  await trx.deleteFrom('passwordResets').where('userId', '=', user.id).execute();
  await withdrawNewEmailCode(trx, user);
  return saveUser(trx, { ...user, passwordHash, pendingEmail: null });
}
