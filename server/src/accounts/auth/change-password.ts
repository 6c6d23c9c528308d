import type { Actor } from '../../core/http/callers';
import { countUse } from '../../core/http/rate-limit';
import type { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { findUser, lockUser } from '../users/find-user';
import { recordAccount } from '../users/record-account';
import { passwordChangeLimit } from './limits';
import { hashPassword, isRightPassword } from './passwords';
import { setPassword } from './set-password';

const wrongPassword = (): Refusal => refuse('wrong_password').at('currentPassword');

/** Ends every session of the account but the one that asks. */
export async function changePassword(
  site: Site,
  actor: Actor,
  { currentPassword, password }: { currentPassword: string; password: string },
): Promise<void> {
  const { id, sessionId } = actor;
  const oldHash = (await findUser(site.db.read, id))?.passwordHash;
  await site.db.write((trx) => countUse(trx, site, [passwordChangeLimit(id, oldHash)]));
  if (!(await isRightPassword(currentPassword, oldHash))) throw wrongPassword();
  const newHash = await hashPassword(password);

  await site.db.write(async (trx) => {
    // Hashing took a while, and the password may have been reset since.
    const before = await lockUser(trx, site, id);
    if (!before || before.passwordHash !== oldHash) throw wrongPassword();
    const after = await setPassword(trx, before, newHash, sessionId);
    await recordAccount(trx, site, 'account.passwordChanged', { by: actor, before, after });
  });
}
