import type { UniversityOutcome } from '@foyer-club/shared/internal/rules';
import type { Transaction } from '../../core/database/open-database';
import type { Floor } from '../../core/floor-type';
import { tryUse } from '../../core/http/rate-limit';
import { Refusal } from '../../core/refusal';
import type { Site } from '../../core/site';
import { startSession, type SessionGrant } from '../auth/sessions';
import { admitNewcomer } from '../code-log-in/admit-newcomer';
import { welcomesGuests } from '../code-log-in/code-log-in';
import { findUserByEmail, lockUser } from '../users/find-user';
import type { UserRow } from '../users/tables';
import { ATTEMPT_LIFETIME, type Attempt } from './attempt';
import { findLinkedId, linkIdentity } from './identities';
import type { Claimant } from './read-claims';

interface Arrival {
  attempt: Attempt;
  inApp: boolean;
  language?: string;
  floors: readonly Floor[];
}

/** The code log-in goes on where a newcomer must be asked for more. */
const OUTCOMES: Record<string, UniversityOutcome> = {
  email_domain_not_allowed: 'domain',
  newcomer_details_needed: 'confirm',
};

async function lockLinked(
  trx: Transaction,
  site: Site,
  claimant: Claimant,
): Promise<UserRow | undefined> {
  const user = await lockUser(trx, site, (await findLinkedId(trx, claimant)) ?? '');
  // A password reset may have undone the link while this waited.
  return user && (await findLinkedId(trx, claimant)) === user.id ? user : undefined;
}

/** The account of the claimant's address, which is made if need be. */
async function lockByAddress(
  trx: Transaction,
  site: Site,
  { email, isVouched, name }: Claimant,
  { attempt, language, floors }: Arrival,
): Promise<UserRow | UniversityOutcome> {
  if (!email) return 'noAddress';
  // Decided before any look-up, so that it tells nobody whether the address has an account.
  if (!isVouched) return 'confirm';
  const found =
    (await findUserByEmail(trx, email)) ??
    (await admitNewcomer(trx, site, {
      email,
      name,
      language,
      mayBeGuest: await welcomesGuests(trx, site, floors, attempt.eventId ?? ''),
    }));
  const user = await lockUser(trx, site, found?.id ?? '');
  return user?.email === email ? user : 'invalid';
}

export async function signIn(
  site: Site,
  claimant: Claimant,
  arrival: Arrival,
): Promise<{ grant: SessionGrant; user: UserRow } | UniversityOutcome> {
  const once = { key: ['university attempt', arrival.attempt.id], most: 1 };
  try {
    return await site.db.write(async (trx) => {
      // A provider should take its code only once. This does not rely on it.
      if (!(await tryUse(trx, site, { ...once, window: ATTEMPT_LIFETIME }))) return 'invalid';
      const user =
        (await lockLinked(trx, site, claimant)) ??
        (await lockByAddress(trx, site, claimant, arrival));
      if (typeof user === 'string') return user;
      // Whoever runs the provider could otherwise run the club's site.
      if (user.role === 'admin') return 'admin';
      await linkIdentity(trx, site, user, claimant);
      const session = { remembered: false, inApp: arrival.inApp, passwordless: true };
      return { user, grant: await startSession(trx, site, user.id, session) };
    });
  } catch (error) {
    const outcome = error instanceof Refusal && OUTCOMES[error.reason.code];
    if (outcome) return outcome;
    throw error;
  }
}
