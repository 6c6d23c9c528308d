import type { Transaction } from '../../core/database/open-database';
import type { Floor } from '../../core/floor-type';
import { tryUse } from '../../core/http/rate-limit';
import { Refusal } from '../../core/refusal';
import { hashToken, newToken } from '../../core/secrets';
import type { Site } from '../../core/site';
import type { Browser } from '../auth/browser';
import { wrongCodeAllowance } from '../auth/limits';
import { startSession, type SessionGrant } from '../auth/sessions';
import type { VerificationCodeRow } from '../auth/tables';
import { amendCode, logInSubject, tryCode } from '../auth/verification-codes';
import { refuse } from '../refusals';
import { linkIdentity } from '../university/identities';
import type { Claimant } from '../university/read-claims';
import { findUserByEmail, lockUser } from '../users/find-user';
import { admitNewcomer, type Details } from './admit-newcomer';
import { findBar } from './code-mail';
import { lockCode } from './send-code';

interface Typed {
  email: string;
  code: string;
}

interface Caller {
  browser: Browser;
  /** A call that is repeated under it, because its reply was lost, may use its code again. */
  idempotencyKey?: string;
  floors: readonly Floor[];
  /** A university sign-in that waits for this address to be proved. */
  claimant?: Claimant;
}

/** Spends a right code. A refusal is returned, so that the transaction commits its counts. */
async function spendCode(
  trx: Transaction,
  site: Site,
  { email, code: typed }: Typed,
  spentBy: string,
): Promise<VerificationCodeRow | Refusal> {
  const subject = logInSubject(site, email);
  const code = await lockCode(trx, site, subject);
  if (!code || (code.spentBy && code.spentBy !== spentBy)) return refuse('code_expired').at('code');

  // A barred address takes the same steps, with a guess that is never right.
  const guess = (await findBar(trx, site, email)) ? '' : typed;
  const tried = await tryCode(trx, site, [{ id: subject }], guess);
  if (tried instanceof Refusal) {
    if (tried.reason.code === 'code_wrong') await tryUse(trx, site, wrongCodeAllowance(email));
    return tried;
  }
  await amendCode(trx, subject, { spentBy });
  return code;
}

export async function welcomesGuests(
  trx: Transaction,
  site: Site,
  floors: readonly Floor[],
  eventId: string,
): Promise<boolean> {
  for (const floor of floors) {
    if (await floor.welcomesGuests?.(trx, eventId, site.now())) return true;
  }
  return false;
}

/** What is thrown after a right code rolls back its spending, so the code survives a question. */
export async function codeLogIn(
  site: Site,
  {
    code: typed,
    remember,
    eventId,
    ...person
  }: Typed & Details & { remember: boolean; eventId?: string },
  { browser: { inApp, language }, idempotencyKey = newToken(), floors, claimant }: Caller,
): Promise<SessionGrant> {
  const { email } = person;
  const outcome = await site.db.write(async (trx) => {
    // The account is locked before its code, as everywhere else.
    const known = await lockUser(trx, site, (await findUserByEmail(trx, email))?.id ?? '');
    const code = await spendCode(trx, site, { email, code: typed }, hashToken(idempotencyKey));
    if (code instanceof Refusal) return code;

    const user =
      known ??
      (await admitNewcomer(trx, site, {
        ...person,
        name: person.name ?? claimant?.name,
        language,
        mayBeGuest: await welcomesGuests(trx, site, floors, eventId ?? code.eventId ?? ''),
      }));
    // The account may have moved, or been made an admin, while this call waited for it.
    if (user?.email !== email || user.role === 'admin') return refuse('code_expired').at('code');
    if (claimant) await linkIdentity(trx, site, user, claimant);
    return startSession(trx, site, user.id, { remembered: remember, inApp, passwordless: true });
  });
  if (outcome instanceof Refusal) throw outcome;
  return outcome;
}
