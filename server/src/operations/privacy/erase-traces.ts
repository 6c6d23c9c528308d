import { eraseFromLog } from '../../accounts/audit/record-change';
import { newEmailCodeMail } from '../../accounts/auth/mails';
import type { Transaction } from '../../core/database/open-database';
import type { UserRow } from '../../accounts/users/tables';

/** Comes after deleting an account's row: removes what names the person without pointing at it. */
export async function eraseTraces(trx: Transaction, user: UserRow): Promise<void> {
  const { id, email, pendingEmail } = user;
  await eraseFromLog(trx, id);
  await trx.deleteFrom('contactMessages').where('email', '=', email).execute();
  await trx.deleteFrom('signUps').where('email', '=', email).execute();
  await trx.deleteFrom('outbox').where('recipient', '=', email).execute();
  // An address that was never verified may be somebody else's, whose other mail must still go.
  await trx
    .deleteFrom('outbox')
    .where('recipient', '=', pendingEmail ?? '')
    .where('kind', '=', newEmailCodeMail.name)
    .execute();
}
