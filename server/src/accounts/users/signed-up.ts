import type { Reader } from '../../core/database/open-database';
import { MINUTE } from '../../core/durations';
import type { UserRow } from './tables';

/** Whether somebody made their own account, and so was never invited. */
export async function hasSignedUp(db: Reader, { id, createdAt }: UserRow): Promise<boolean> {
  const entry = await db
    .selectFrom('journal')
    .select('id')
    // The entry is written with the account, and the journal is indexed by time, not by person.
    .where('audited', '=', 1)
    .where('at', '>=', createdAt)
    .where('at', '<', createdAt + MINUTE)
    .where('kind', '=', 'account.signedUp')
    .where('personId', '=', id)
    .limit(1)
    .executeTakeFirst();
  return entry !== undefined;
}
