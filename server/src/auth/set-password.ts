import type { Transaction } from '../database/open-database';

/** Sets a password, signs the account out everywhere and spends its reset links. */
export async function setPassword(
  trx: Transaction,
  userId: string,
  passwordHash: string,
): Promise<void> {
  await trx.updateTable('users').set({ passwordHash }).where('id', '=', userId).execute();
  await trx.deleteFrom('sessions').where('userId', '=', userId).execute();
  await trx.deleteFrom('passwordResets').where('userId', '=', userId).execute();
}
