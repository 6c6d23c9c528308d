import { lockRows } from '../../core/database/dialect';
import { MINUTE } from '../../core/durations';
import type { Site } from '../../core/site';
import { hashToken } from '../../core/secrets';
import { lockUser } from '../users/find-user';
import type { Browser } from './browser';
import { copySession } from './copy-session';
import { endSession, findSessionId, issueRefreshToken, type SessionGrant } from './sessions';

/** How long another tab's request, sent with a token that was current then, may be on its way. */
const GRACE = MINUTE;

/**
 * Exchanges a refresh token for the next. A token holds until a later one is used, because the
 * reply that carried its successor may never have arrived. One that turns up well after that was
 * copied, and ends the session for thief and owner alike.
 */
export async function rotateSession(
  site: Site,
  refreshToken: string,
  { inApp }: Browser,
): Promise<SessionGrant | undefined> {
  const sessionId = await findSessionId(site, refreshToken);
  if (!sessionId) return undefined;
  const tokenHash = hashToken(refreshToken);

  return site.db.write(async (trx) => {
    const now = site.now();
    const live = trx
      .selectFrom('sessions')
      .selectAll()
      .where('id', '=', sessionId)
      .where('expiresAt', '>', now);
    // Ending all of an account's sessions takes this lock too, or it could miss a copy being made.
    const original = inApp ? await live.executeTakeFirst() : undefined;
    if (original && !original.inApp) await lockUser(trx, site, original.userId);

    const session = await live.modifyEnd(lockRows(site.db)).executeTakeFirst();
    if (!session) return undefined;

    const token = await trx
      .selectFrom('refreshTokens')
      .selectAll()
      .where('tokenHash', '=', tokenHash)
      .executeTakeFirstOrThrow();
    if (inApp && !session.inApp) return copySession(trx, site, session, token);

    const { generation, supersededAt } = token;
    if (supersededAt !== null && now - supersededAt > GRACE) {
      await endSession(trx, sessionId);
      return undefined;
    }

    await trx
      .updateTable('refreshTokens')
      .set({ supersededAt: now })
      .where('sessionId', '=', sessionId)
      .where('generation', '<=', generation)
      .where('tokenHash', '!=', tokenHash)
      .where('supersededAt', 'is', null)
      .execute();
    return issueRefreshToken(trx, session, generation + 1);
  });
}
