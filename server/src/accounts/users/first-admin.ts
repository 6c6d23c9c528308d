import { generatePassword, hashPassword } from '../auth/passwords';
import type { Site } from '../../core/site';
import { createUser } from './create-user';

export interface FirstAdmin {
  email: string;
  /** The generated password. One from the settings is only named, to keep it out of logs. */
  password: string;
}

/** Makes an admin when the site has none, and returns the sign-in to print. */
export async function ensureFirstAdmin(site: Site): Promise<FirstAdmin | undefined> {
  const admin = await site.db.read
    .selectFrom('users')
    .select('id')
    .where('role', '=', 'admin')
    .limit(1)
    .executeTakeFirst();
  if (admin) return undefined;

  const { ADMIN_EMAIL: email = 'admin@example.com', ADMIN_PASSWORD } = site.settings;
  const password = ADMIN_PASSWORD ?? generatePassword();
  const passwordHash = await hashPassword(password);
  const created = await site.db.write((trx) =>
    createUser(trx, site, { name: 'Admin', email, role: 'admin', passwordHash }),
  );
  // Of several processes that start together, one creates the account and prints its password.
  if (!created) return undefined;
  return { email, password: ADMIN_PASSWORD ? '(as set in ADMIN_PASSWORD)' : password };
}
