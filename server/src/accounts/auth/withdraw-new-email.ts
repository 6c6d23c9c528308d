import type { Transaction } from '../../core/database/open-database';
import { unqueueMail } from '../../core/mail/queue-mail';
import type { Person } from '../../core/personal-data';
import { newEmailCodeMail } from './mails';
import { withdrawCode } from './verification-codes';

/** Takes back the code of an account's pending address, and its mail if that is unsent. */
export async function withdrawNewEmailCode(
  trx: Transaction,
  { id, pendingEmail }: Person,
): Promise<void> {
  if (!pendingEmail) return;
  await withdrawCode(trx, id);
  // An address that was never verified may be somebody else's, whose other mail must still go.
  await unqueueMail(trx, { recipient: pendingEmail, kind: newEmailCodeMail.name });
}
