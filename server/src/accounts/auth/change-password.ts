import type { Actor } from '../../core/http/callers';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { accountGone, findUser, lockUser } from '../users/find-user';
import { recordAccount } from '../users/record-account';
import { hashPassword } from './passwords';
import {
  checkPassword,
  checkProofCode,
  proofSubject,
  wrongPassword,
  type Proof,
} from './prove-owner';
import { setPassword } from './set-password';
import { withdrawCode } from './verification-codes';

/** Changes a password, or sets the first. Ends every session of the account but the one that asks. */
export async function changePassword(
  site: Site,
  actor: Actor,
  { currentPassword, currentCode, password }: Proof & { password: string },
  network: string,
): Promise<void> {
  const { id, sessionId } = actor;
  const user = await findUser(site.db.read, id);
  if (!user) throw accountGone();
  const oldHash = user.passwordHash;
  if (!oldHash) {
    await checkProofCode(site, user, { currentCode, network }, refuse('password_code_needed'));
  } else if (currentPassword) await checkPassword(site, user, currentPassword);
  else throw refuse('current_password_needed').at('currentPassword');
  const newHash = await hashPassword(password);

  await site.db.write(async (trx) => {
    // Hashing took a while, and the password may have been reset since.
    const before = await lockUser(trx, site, id);
    if (!before || before.passwordHash !== oldHash) throw wrongPassword();
    await withdrawCode(trx, proofSubject(id));
    const after = await setPassword(trx, before, newHash, sessionId);
    const kind = oldHash ? 'account.passwordChanged' : 'account.passwordSet';
    await recordAccount(trx, site, kind, { by: actor, before, after });
  });
}
