import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import type { MailKind } from '../../core/mail/mail';
import { queueMails } from '../../core/mail/queue-mail';

/** Queues one mail to each admin. */
export async function mailAdmins<Payload>(
  trx: Transaction,
  site: Site,
  kind: MailKind<Payload>,
  payload: Payload,
): Promise<void> {
  const admins = await trx
    .selectFrom('users')
    .select('email')
    .where('role', '=', 'admin')
    .execute();
  await queueMails(
    trx,
    site,
    kind,
    admins.map(({ email }) => ({ to: email, payload })),
  );
}
