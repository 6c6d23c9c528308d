import { currentLanguage } from '@foyer-club/shared/internal/rules';
import { lockName } from '../../core/database/dialect';
import type { Transaction } from '../../core/database/open-database';
import { DAY, MINUTE } from '../../core/durations';
import { countUse } from '../../core/http/rate-limit';
import { readHolds } from '../../core/mail/holds';
import { queueMail } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { logInCodeLimits } from '../auth/limits';
import type { VerificationCodeRow } from '../auth/tables';
import { amendCode, logInSubject, MOST_TRIES, requestCode } from '../auth/verification-codes';
import { refuse } from '../refusals';
import { logInCodeMail } from './code-mail';

/** Reads an address's code. Its requests and guesses take turns, so no race passes a count. */
export async function lockCode(
  trx: Transaction,
  site: Site,
  subject: string,
): Promise<VerificationCodeRow | undefined> {
  await lockName(trx, site.db, subject);
  return trx
    .selectFrom('verificationCodes')
    .selectAll()
    .where('subject', '=', subject)
    .executeTakeFirst();
}

/** A pause ends only when a mail goes, so one that nothing has tested lately lets a code try. */
async function isMailDelayed(site: Site): Promise<boolean> {
  const { pause, opensAt } = await readHolds(site.db.read, site);
  return opensAt('code') > site.now() + (pause ? -MINUTE : MINUTE);
}

const isUsable = (code: VerificationCodeRow, now: number): boolean =>
  !code.spentBy && code.tries < MOST_TRIES && (code.validUntil ?? code.expiresAt) > now;

/**
 * Does the same for every address: only the mail worker looks whose it is. While a code is usable,
 * it is sent again, so that whichever mail arrives first is right.
 */
export async function sendCode(
  site: Site,
  { email, eventId }: { email: string; eventId?: string },
  network: string,
): Promise<void> {
  if (await isMailDelayed(site)) throw refuse('code_mail_delayed');
  const subject = logInSubject(site, email);
  await site.db.write(async (trx) => {
    const code = await lockCode(trx, site, subject);
    if (code && isUsable(code, site.now())) {
      await queueMail(trx, site, logInCodeMail, email, { codeId: code.id }, currentLanguage().code);
    } else await requestCode(trx, site, { subject, kind: logInCodeMail, to: email });
    await amendCode(trx, subject, { eventId, expiresAt: site.now() + DAY });
    // Last, since a whole campus waits for the network's row.
    await countUse(trx, site, logInCodeLimits(email, network));
  });
}
