import type { Actor } from '../../core/http/callers';
import type { Site } from '../../core/site';
import { findUser, lockUser } from '../users/find-user';
import { recordAccount } from '../users/record-account';
import { hashPassword } from './passwords';
import { checkPassword, wrongPassword } from './prove-owner';
import { setPassword } from './set-password';

/** Ends every session of the account but the one that asks. */
export async function changePassword(
  site: Site,
  actor: Actor,
  { currentPassword, password }: { currentPassword: string; password: string },
): Promise<void> {
  const { id, sessionId } = actor;
  const oldHash = (await findUser(site.db.read, id))?.passwordHash ?? null;
  await checkPassword(site, { id, passwordHash: oldHash }, currentPassword);
  const newHash = await hashPassword(password);

  await site.db.write(async (trx) => {
    // Hashing took a while, and the password may have been reset since.
    const before = await lockUser(trx, site, id);
    if (!before || before.passwordHash !== oldHash) throw wrongPassword();
    const after = await setPassword(trx, before, newHash, sessionId);
    await recordAccount(trx, site, 'account.passwordChanged', { by: actor, before, after });
  });
}
