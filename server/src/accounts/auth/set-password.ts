import type { Transaction } from '../../core/database/open-database';
import { unlinkIdentity } from '../university/identities';
import { saveUser } from '../users/save-user';
import type { UserRow } from '../users/tables';
import { endSessionsOf } from './sessions';
import { withdrawNewEmailCode } from './withdraw-new-email';

/**
 * Sets a locked account's password. What the old one may have allowed goes: the sessions but
 * `keptSessionId`, reset links, a pending address and the link to a university sign-in.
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
  await unlinkIdentity(trx, user.id);
  return saveUser(trx, { ...user, passwordHash, pendingEmail: null });
}
