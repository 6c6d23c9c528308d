import type { Reader } from '../../core/database/open-database';
import { HOUR } from '../../core/durations';
import type { Site } from '../../core/site';
import { findUserByEmail } from '../users/find-user';
import { hashToken, newToken } from '../../core/secrets';

/** A link that sets the password of the account at `email`. Undefined when there is none. */
export async function makeResetLink(
  site: Site,
  email: string,
  lifetime = HOUR,
): Promise<string | undefined> {
  const user = await findUserByEmail(site.db.read, email);
  if (!user) return undefined;
  const token = newToken();
  await site.db.write((trx) =>
    trx
      .insertInto('passwordResets')
      .values({
        tokenHash: hashToken(token),
        userId: user.id,
        email,
        expiresAt: site.now() + lifetime,
      })
      .execute(),
  );
  return `${site.settings.PUBLIC_URL}/logIn/reset-password?token=${token}`;
}

/** The id of the account whose password `token` may set. */
export async function readResetToken(
  db: Reader,
  site: Site,
  token: string,
): Promise<string | undefined> {
  const user = await db
    .selectFrom('passwordResets')
    .innerJoin('users', 'users.id', 'passwordResets.userId')
    .select('users.id')
    .where('tokenHash', '=', hashToken(token))
    .where('expiresAt', '>', site.now())
    .whereRef('passwordResets.email', '=', 'users.email')
    .executeTakeFirst();
  return user?.id;
}
