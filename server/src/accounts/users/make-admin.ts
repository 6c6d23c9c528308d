import { isEmail, normaliseEmail } from '@foyer-club/shared/internal/rules';
import { listChanges } from '../audit/list-changes';
import { COMMAND_LINE, nameAccount, recordChange } from '../audit/record-change';
import { generatePassword, hashPassword } from '../auth/passwords';
import { setPassword } from '../auth/set-password';
import type { Site } from '../../core/site';
import { createUser } from './create-user';
import { findUserByEmail } from './find-user';

/** Creates an admin, or makes an account one and signs it out. Returns its new password. */
export async function makeAdmin(site: Site, typedEmail: string): Promise<string> {
  if (!isEmail(typedEmail)) throw new Error(`"${typedEmail}" is not an e-mail address.`);
  const email = normaliseEmail(typedEmail);
  const password = generatePassword();
  const passwordHash = await hashPassword(password);

  const before = await findUserByEmail(site.db.read, email);
  const admin = await site.db.write(async (trx) => {
    await createUser(trx, site, { name: 'Admin', email, role: 'admin' });
    const user = await trx
      .updateTable('users')
      .set({ role: 'admin' })
      .where('email', '=', email)
      .returningAll()
      .executeTakeFirstOrThrow();
    await setPassword(trx, user.id, passwordHash);
    return { ...user, passwordHash };
  });
  await recordChange(site, {
    actor: COMMAND_LINE,
    action: 'Make an admin',
    person: nameAccount(admin),
    changes: listChanges(before && { ...before }, admin),
  });
  return password;
}
