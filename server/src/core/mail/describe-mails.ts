import type { Transaction } from '../database/open-database';
import type { Change } from '../journal/changes';
import { nameAccount } from '../journal/named';
import type { Entry } from '../journal/record';
import type { OutboxRow } from './tables';

/** For the journal, such as `3 ticket mails`. */
export const countOfMails = (kind: string, count: number): Change => ({
  field: `${kind.replaceAll('-', ' ')} ${count === 1 ? 'mail' : 'mails'}`,
  count,
});

/** An address is named only as an account's, because erasure could not find it otherwise. */
export async function describeMail(
  trx: Transaction,
  { kind, recipient, mailingName }: OutboxRow,
): Promise<Omit<Entry, 'by'>> {
  const account = await trx
    .selectFrom('users')
    .select(['id', 'name', 'email'])
    .where('email', '=', recipient)
    .executeTakeFirst();
  return {
    subject: { name: mailingName ?? '' },
    person: account ? nameAccount(account) : { name: 'Somebody with no account' },
    changes: [countOfMails(kind, 1)],
  };
}
