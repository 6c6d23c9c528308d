import { currentLanguage } from '@foyer-club/shared/internal/rules';
import type { Transaction } from '../../core/database/open-database';
import { DAY } from '../../core/durations';
import { tryUse } from '../../core/http/rate-limit';
import { queueMail } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { findUser } from '../users/find-user';
import { homeScreenMail } from './mails';
import { endSession, issueRefreshToken, startSession, type SessionGrant } from './sessions';
import type { RefreshTokenRow, SessionRow } from './tables';

/** How long the browser may go on being used before the app is first opened. */
const FIRST_OPENING = DAY;

/** The app may have missed the reply. Once it has moved on, whoever shows that token stole it. */
async function resumeCopy(trx: Transaction, sessionId: string): Promise<SessionGrant | undefined> {
  const renewed = trx
    .selectFrom('refreshTokens')
    .select('sessionId')
    .where('sessionId', '=', sessionId)
    .where('generation', '>', 0);
  const copy = await trx
    .selectFrom('sessions')
    .selectAll()
    .where('id', '=', sessionId)
    .where('id', 'not in', renewed)
    .executeTakeFirst();
  if (copy) return issueRefreshToken(trx, copy, 0);
  await endSession(trx, sessionId);
  return undefined;
}

/**
 * An iPhone starts a Home Screen app with a copy of Safari's cookies. The app trades its copy for
 * a session of its own, once. A thief could say the same, so the owner is mailed.
 */
export async function copySession(
  trx: Transaction,
  site: Site,
  { userId, remembered, passwordless, expiresAt }: SessionRow,
  { tokenHash, supersededAt, copiedTo }: RefreshTokenRow,
): Promise<SessionGrant | undefined> {
  if (copiedTo) return resumeCopy(trx, copiedTo);
  const user = await findUser(trx, userId);
  if (!user || (supersededAt !== null && site.now() - supersededAt > FIRST_OPENING))
    return undefined;

  const grant = await startSession(trx, site, userId, {
    remembered: remembered === 1,
    inApp: true,
    passwordless: passwordless !== 0,
    expiresAt,
  });
  await trx
    .updateTable('refreshTokens')
    .set({ copiedTo: grant.session.id })
    .where('tokenHash', '=', tokenHash)
    .execute();
  // More of the same in one day would tell the owner nothing, and use up the club's quota.
  if (await tryUse(trx, site, { key: ['home screen mails', userId], most: 5, window: DAY })) {
    await queueMail(trx, site, homeScreenMail, user.email, null, currentLanguage().code);
  }
  return grant;
}
