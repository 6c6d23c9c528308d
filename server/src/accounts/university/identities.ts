import type { Reader, Transaction } from '../../core/database/open-database';
import { nameAccount } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import type { Site } from '../../core/site';
import type { UserRow } from '../users/tables';
import type { IdentityRow } from './tables';

export type Identity = Pick<IdentityRow, 'issuer' | 'subject'>;

export async function findLinkedId(
  db: Reader,
  { issuer, subject }: Identity,
): Promise<string | undefined> {
  const row = await db
    .selectFrom('identities')
    .select('userId')
    .where('issuer', '=', issuer)
    .where('subject', '=', subject)
    .executeTakeFirst();
  return row?.userId;
}

export async function unlinkIdentity(trx: Transaction, userId: string): Promise<void> {
  await trx.deleteFrom('identities').where('userId', '=', userId).execute();
}

/**
 * Links a locked account whose address has just been proved. It has one identity, so whoever held
 * the address before loses theirs. An identity that has an account keeps that one.
 */
export async function linkIdentity(
  trx: Transaction,
  site: Site,
  user: UserRow,
  { issuer, subject }: Identity,
): Promise<void> {
  if (await findLinkedId(trx, { issuer, subject })) return;
  await unlinkIdentity(trx, user.id);
  const linked = await trx
    .insertInto('identities')
    .values({ userId: user.id, issuer, subject, linkedAt: site.now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('userId')
    .executeTakeFirst();
  if (!linked) return;
  const person = nameAccount(user);
  await record(trx, site, 'account.universityLinked', { by: person, person });
}
