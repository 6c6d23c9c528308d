import { currentLanguage } from '@foyer-club/shared/internal/rules';
import { countUse } from '../../core/http/rate-limit';
import { nameAccount } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { queueMail } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { lockUser } from '../users/find-user';
import { mailLimits } from './limits';
import { resetLinkMail } from './mails';
import { hashPassword } from './passwords';
import { readResetToken } from './reset-tokens';
import { setPassword } from './set-password';

/** Does the same for every address. Only the mail worker looks whether it has an account. */
export function requestReset(site: Site, email: string, network: string): Promise<void> {
  return site.db.write(async (trx) => {
    await countUse(trx, site, mailLimits('reset links', email, network));
    await queueMail(trx, site, resetLinkMail, email, null, currentLanguage().code);
  });
}

export async function resetPassword(site: Site, token: string, password: string): Promise<void> {
  const userId = await readResetToken(site.db.read, site, token);
  if (!userId) throw refuse('reset_link_dead').at('token');
  const passwordHash = await hashPassword(password);

  await site.db.write(async (trx) => {
    const user = await lockUser(trx, site, userId);
    // Another request may have spent the link during the hashing.
    if (!user || !(await readResetToken(trx, site, token)))
      throw refuse('reset_link_dead').at('token');
    await setPassword(trx, user, passwordHash);
    // The mailed link has shown whose account it is.
    const person = nameAccount(user);
    await record(trx, site, 'account.passwordSet', { by: person, person });
  });
}
