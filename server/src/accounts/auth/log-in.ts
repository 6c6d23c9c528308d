import { checkLimits, countUse } from '../../core/http/rate-limit';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { findUserByEmail, lockUser } from '../users/find-user';
import type { Browser } from './browser';
import { failedLogInLimits } from './limits';
import { isRightPassword, refuseIfHashingIsBehind } from './passwords';
import { startSession, type SessionGrant } from './sessions';
import { resumeSignUp } from './sign-up';

interface Credentials {
  email: string;
  password: string;
  rememberMe: boolean;
}

/** `unverified` when the password is that of a sign-up which still needs its code. */
export async function logIn(
  site: Site,
  { email, password, rememberMe }: Credentials,
  browser: Browser,
): Promise<SessionGrant | 'unverified'> {
  const user = await findUserByEmail(site.db.read, email);
  const limits = failedLogInLimits(email, user?.passwordHash, browser.network);
  await checkLimits(site.db.read, site, limits);
  refuseIfHashingIsBehind();
  const isRight = await isRightPassword(password, user?.passwordHash);

  // Hashing took a while: the password may have been reset since, and other guesses counted.
  const grant = await site.db.write(async (trx) => {
    const current = await lockUser(trx, site, user?.id ?? '');
    if (isRight && current && current.passwordHash === user?.passwordHash) {
      await checkLimits(trx, site, limits);
      return startSession(trx, site, current.id, { remembered: rememberMe, inApp: browser.inApp });
    }
    await countUse(trx, site, limits);
    return undefined;
  });
  if (grant) return grant;
  if (await resumeSignUp(site, { email, password }, browser)) return 'unverified';
  throw refuse('wrong_credentials');
}
