import { isEmail, normaliseEmail } from '@foyer-club/shared/rules';
import { generatePassword, hashPassword } from '../auth/passwords';
import { setPassword } from '../auth/set-password';
import type { Site } from '../site';
import { createUser } from './create-user';

/** Creates an admin, or makes an account one and signs it out. Returns its new password. */
export async function makeAdmin(site: Site, typedEmail: string): Promise<string> {
  if (!isEmail(typedEmail)) throw new Error(`"${typedEmail}" is not an e-mail address.`);
  const email = normaliseEmail(typedEmail);
  const password = generatePassword();
  const passwordHash = await hashPassword(password);

  await site.db.write(async (trx) => {
    await createUser(trx, site, { name: 'Admin', email, role: 'admin' });
    const { id } = await trx
      .updateTable('users')
      .set({ role: 'admin' })
      .where('email', '=', email)
      .returning('id')
      .executeTakeFirstOrThrow();
    await setPassword(trx, id, passwordHash);
  });
  return password;
}
