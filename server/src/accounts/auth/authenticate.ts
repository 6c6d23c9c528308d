import { inBatches } from '../../core/database/in-batches';
import type { Actor } from '../../core/http/callers';
import type { Site } from '../../core/site';
import { readAccessToken } from './access-tokens';

const findActor = inBatches(async (site, sessionIds: string[]) => {
  const actors = await site.db.read
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .select(['users.id', 'users.name', 'users.email', 'users.role', 'sessions.id as sessionId'])
    .where('sessions.id', 'in', sessionIds)
    .where('sessions.expiresAt', '>', site.now())
    .execute();
  return sessionIds.map((id) => actors.find(({ sessionId }) => sessionId === id));
});

/** Asks the database each time, so a log-out, deletion or new role holds from the next request. */
export async function authenticate(site: Site, accessToken: string): Promise<Actor | undefined> {
  const sessionId = readAccessToken(site, accessToken);
  return sessionId ? findActor(site, sessionId) : undefined;
}
