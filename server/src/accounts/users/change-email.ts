// One's own new address. Whether it has an account shows only in the mail that goes there.
import { currentLanguage } from '@foyer-club/shared/internal/rules';
import { readClub } from '../../core/club/read-club';
import type { Transaction } from '../../core/database/open-database';
import { countUse } from '../../core/http/rate-limit';
import { queueMail } from '../../core/mail/queue-mail';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { mailLimits } from '../auth/limits';
import { emailChangeAskedMail, emailChangedMail, newEmailCodeMail } from '../auth/mails';
import { passwordNeeded, proofSubject, proveOwner, type Proof } from '../auth/prove-owner';
import { checkDomain } from '../auth/sign-up-rules';
import { requestCode, tryCode, withdrawCode } from '../auth/verification-codes';
import { refuse } from '../refusals';
import { saveChange, type AccountChange } from './account-change';
import { findUser, lockUser, userNotFound } from './find-user';
import { isGuest } from './guests';
import type { UserRow } from './tables';

interface NewEmail {
  email: string;
  network: string;
}

/** Gives the account as it was when its owner proved themselves, if `email` called for that. */
export async function admitNewEmail(
  site: Site,
  id: string,
  { email, proof, network }: NewEmail & { proof: Proof },
): Promise<UserRow | undefined> {
  const user = await findUser(site.db.read, id);
  if (!user || email === user.email) return undefined;
  if (!(await isGuest(site.db.read, user))) checkDomain(await readClub(site), email);
  if (email === user.pendingEmail) return undefined;
  await proveOwner(site, user, proof, network);
  return user;
}

/** Mails the new address its code and, unless only another code is wanted, warns the present one. */
export async function mailAboutNewEmail(
  trx: Transaction,
  site: Site,
  before: UserRow,
  { email, proven, network }: NewEmail & { proven: UserRow | undefined },
): Promise<void> {
  if (email !== before.pendingEmail) {
    // The password may have been reset, or the address withdrawn, since `admitNewEmail`.
    if (proven?.passwordHash !== before.passwordHash) throw passwordNeeded();
    await withdrawCode(trx, proofSubject(before.id));
    await queueMail(
      trx,
      site,
      emailChangeAskedMail,
      before.email,
      { userId: before.id },
      currentLanguage().code,
    );
  }
  await countUse(trx, site, mailLimits('verification codes', email, network));
  await requestCode(trx, site, { subject: before.id, kind: newEmailCodeMail, to: email });
}

/** Makes an account's pending address its own, given the code that was mailed there. */
export async function verifyNewEmail(
  site: Site,
  id: string,
  code: string,
  change: AccountChange,
): Promise<UserRow> {
  const outcome = await site.db.write(async (trx) => {
    const before = await lockUser(trx, site, id);
    if (!before) throw userNotFound();
    if (!before.pendingEmail) throw refuse('no_email_waiting');
    if (!(await isGuest(trx, before))) checkDomain(await readClub(site, trx), before.pendingEmail);
    const tried = await tryCode(trx, site, [before], code);
    if (tried instanceof Refusal) return tried;

    const after = { ...before, email: before.pendingEmail, pendingEmail: null };
    const saved = await saveChange(trx, site, 'account.emailConfirmed', {
      ...change,
      before,
      after,
    });
    // Queued last, since what was unsent has just followed the account.
    await queueMail(
      trx,
      site,
      emailChangedMail,
      before.email,
      { userId: id },
      before.language ?? currentLanguage().code,
    );
    return saved;
  });
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}

export function withdrawNewEmail(site: Site, id: string, change: AccountChange): Promise<UserRow> {
  return site.db.write(async (trx) => {
    const before = await lockUser(trx, site, id);
    if (!before) throw userNotFound();
    if (!before.pendingEmail) return before;
    const after = { ...before, pendingEmail: null };
    return saveChange(trx, site, 'account.emailWithdrawn', { ...change, before, after });
  });
}
