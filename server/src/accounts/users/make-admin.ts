import { isEmail, normaliseEmail } from '@foyer-club/shared/internal/rules';
import { lockRows } from '../../core/database/dialect';
import { COMMAND_LINE } from '../../core/journal/named';
import { generatePassword, hashPassword } from '../auth/passwords';
import { setPassword } from '../auth/set-password';
import type { Site } from '../../core/site';
import { createUser } from './create-user';
import { recordAccount } from './record-account';

/** Creates an admin, or makes an account one and signs it out. Returns its new password. */
export async function makeAdmin(site: Site, typedEmail: string): Promise<string> {
  if (!isEmail(typedEmail)) throw new Error(`"${typedEmail}" is not an e-mail address.`);
  const email = normaliseEmail(typedEmail);
  const password = generatePassword();
  const passwordHash = await hashPassword(password);

  await site.db.write(async (trx) => {
    const created = await createUser(trx, site, { name: 'Admin', email, role: 'admin' });
    const user = await trx
      .selectFrom('users')
      .selectAll()
      .where('email', '=', email)
      .modifyEnd(lockRows(site.db))
      .executeTakeFirstOrThrow();
    const after = await setPassword(trx, { ...user, role: 'admin' }, passwordHash);
    await recordAccount(trx, site, 'account.madeAdmin', {
      by: COMMAND_LINE,
      before: created ? undefined : user,
      after,
    });
  });
  return password;
}
