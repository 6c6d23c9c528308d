import type { Actor } from '../../core/http/callers';
import { countUse } from '../../core/http/rate-limit';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { findUser, lockUser } from '../users/find-user';
import { passwordChangeLimit } from './limits';
import { hashPassword, isRightPassword } from './passwords';
import { setPassword } from './set-password';

const wrongPassword = (): Refusal =>
  Refusal.ofField('currentPassword', 'That is not your current password.');

/** Ends every session of the account but the one that asks. */
export async function changePassword(
  site: Site,
  { id, sessionId }: Actor,
  { currentPassword, password }: { currentPassword: string; password: string },
): Promise<void> {
  const oldHash = (await findUser(site.db.read, id))?.passwordHash;
  await site.db.write((trx) => countUse(trx, site, [passwordChangeLimit(id, oldHash)]));
  if (!(await isRightPassword(currentPassword, oldHash))) throw wrongPassword();
  const newHash = await hashPassword(password);

  await site.db.write(async (trx) => {
    // Hashing took a while, and the password may have been reset since.
    if ((await lockUser(trx, site, id))?.passwordHash !== oldHash) throw wrongPassword();
    await setPassword(trx, id, newHash, sessionId);
  });
}
