import type { Transaction } from '../../core/database/open-database';
import { saveUser } from '../users/save-user';
import type { UserRow } from '../users/tables';
import { endSessionsOf } from './sessions';

/** Sets a locked account's password, ends its sessions but `keptSessionId`, and spends its reset links. */
export async function setPassword(
  trx: Transaction,
  user: UserRow,
  passwordHash: string,
  keptSessionId?: string,
): Promise<UserRow> {
  await endSessionsOf(trx, user.id, keptSessionId);
  await trx.deleteFrom('passwordResets').where('userId', '=', user.id).execute();
  return saveUser(trx, { ...user, passwordHash });
}
