import { checkLimits, countUse } from '../../core/http/rate-limit';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { findUserByEmail, lockUser } from '../users/find-user';
import { failedLogInLimits } from './limits';
import { isRightPassword } from './passwords';
import { startSession, type SessionGrant } from './sessions';

interface Credentials {
  email: string;
  password: string;
  rememberMe: boolean;
}

export async function logIn(
  site: Site,
  { email, password, rememberMe }: Credentials,
  network: string,
): Promise<SessionGrant> {
  const user = await findUserByEmail(site.db.read, email);
  const limits = failedLogInLimits(email, user?.passwordHash, network);
  await checkLimits(site.db.read, site, limits);
  const isRight = await isRightPassword(password, user?.passwordHash);

  // Hashing took a while: the password may have been reset since, and other guesses counted.
  const grant = await site.db.write(async (trx) => {
    const current = await lockUser(trx, site, user?.id ?? '');
    if (isRight && current && current.passwordHash === user?.passwordHash) {
      await checkLimits(trx, site, limits);
      return startSession(trx, site, current.id, rememberMe);
    }
    await countUse(trx, site, limits);
    return undefined;
  });
  if (!grant) throw refuse('wrong_credentials');
  return grant;
}
