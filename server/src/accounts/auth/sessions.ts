import { newId } from '../../core/database/new-id';
import type { Transaction } from '../../core/database/open-database';
import { DAY } from '../../core/durations';
import type { Site } from '../../core/site';
import { hashToken, newToken } from '../../core/secrets';
import type { SessionRow } from './tables';

const REMEMBERED_FOR = 30 * DAY;

/** A session, and the refresh token that its browser should hold from now on. */
export interface SessionGrant {
  session: SessionRow;
  refreshToken: string;
}

export async function issueRefreshToken(
  trx: Transaction,
  session: SessionRow,
  generation: number,
): Promise<SessionGrant> {
  const refreshToken = newToken();
  await trx
    .insertInto('refreshTokens')
    .values({ tokenHash: hashToken(refreshToken), sessionId: session.id, generation })
    .execute();
  return { session, refreshToken };
}

export async function startSession(
  trx: Transaction,
  site: Site,
  userId: string,
  {
    remembered,
    inApp,
    passwordless = false,
    expiresAt = site.now() + (remembered ? REMEMBERED_FOR : DAY),
  }: { remembered: boolean; inApp: boolean; passwordless?: boolean; expiresAt?: number },
): Promise<SessionGrant> {
  const session = {
    id: newId(),
    userId,
    remembered: Number(remembered),
    inApp: Number(inApp),
    passwordless: Number(passwordless),
    expiresAt,
  };
  await trx.insertInto('sessions').values(session).execute();
  return issueRefreshToken(trx, session, 0);
}

/** Does what "Remember me" would have done. A session that is remembered already gains no time. */
export async function rememberSession(trx: Transaction, site: Site, id: string): Promise<void> {
  await trx
    .updateTable('sessions')
    .set({ remembered: 1, expiresAt: site.now() + REMEMBERED_FOR })
    .where('id', '=', id)
    .where('remembered', '=', 0)
    .execute();
}

export async function findSessionId(site: Site, refreshToken: string): Promise<string | undefined> {
  const token = await site.db.read
    .selectFrom('refreshTokens')
    .select('sessionId')
    .where('tokenHash', '=', hashToken(refreshToken))
    .executeTakeFirst();
  return token?.sessionId;
}

export async function endSession(trx: Transaction, sessionId: string): Promise<void> {
  await trx.deleteFrom('sessions').where('id', '=', sessionId).execute();
}

/** The account must be locked. */
export async function endSessionsOf(trx: Transaction, userId: string, but = ''): Promise<void> {
  await trx.deleteFrom('sessions').where('userId', '=', userId).where('id', '!=', but).execute();
}

/** Also ends those too old to say how they were opened. The account must be locked. */
export async function endPasswordlessSessions(trx: Transaction, userId: string): Promise<void> {
  await trx
    .deleteFrom('sessions')
    .where('userId', '=', userId)
    .where((eb) => eb('passwordless', '=', 1).or('passwordless', 'is', null))
    .execute();
}
