import { countUse } from '../../core/http/rate-limit';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import type { UserRow } from '../users/tables';
import { mailLimits, passwordChangeLimit } from './limits';
import { proofCodeMail } from './mails';
import { isRightPassword } from './passwords';
import { requestCode, tryCode } from './verification-codes';

export interface Proof {
  currentPassword?: string;
  /** For an account with no password: the code that was mailed to its present address. */
  currentCode?: string;
}

/** An account's id alone stands for the code of its new address. */
export const proofSubject = (userId: string): string => `proof ${userId}`;

export const wrongPassword = (): Refusal => refuse('wrong_password').at('currentPassword');

export const passwordNeeded = (): Refusal => refuse('password_needed').at('currentPassword');

export async function checkPassword(
  site: Site,
  { id, passwordHash }: Pick<UserRow, 'id' | 'passwordHash'>,
  typed: string,
): Promise<void> {
  await site.db.write((trx) => countUse(trx, site, [passwordChangeLimit(id, passwordHash)]));
  if (!(await isRightPassword(typed, passwordHash))) throw wrongPassword();
}

/** Refuses somebody who has only found the account logged in, and says which proof it needs. */
export async function proveOwner(
  site: Site,
  user: UserRow,
  { currentPassword, currentCode }: Proof,
  network: string,
): Promise<void> {
  if (user.passwordHash) {
    if (!currentPassword) throw passwordNeeded();
    return checkPassword(site, user, currentPassword);
  }
  return checkProofCode(site, user, { currentCode, network }, refuse('code_needed'));
}

/** Given no code, it mails one and refuses with `needed`. */
export async function checkProofCode(
  site: Site,
  user: UserRow,
  { currentCode, network }: { currentCode?: string; network: string },
  needed: Refusal,
): Promise<void> {
  const subject = proofSubject(user.id);
  const outcome = await site.db.write(async (trx) => {
    if (currentCode) return tryCode(trx, site, [{ id: subject }], currentCode);
    await countUse(trx, site, mailLimits('verification codes', user.email, network));
    await requestCode(trx, site, { subject, kind: proofCodeMail, to: user.email });
    return needed;
  });
  if (outcome instanceof Refusal) throw outcome.at('currentCode');
}
