import type { Role } from '@foyer-club/shared/rules';
import type { Site } from '../site';
import { readAccessToken } from './access-tokens';

/** The person behind a request, as the database knows them now. */
export interface Actor {
  id: string;
  name: string;
  email: string;
  role: Role;
  sessionId: string;
}

/** Asks the database each time, so a log-out, deletion or new role holds from the next request. */
export async function authenticate(site: Site, accessToken: string): Promise<Actor | undefined> {
  const sessionId = await readAccessToken(site, accessToken);
  if (!sessionId) return undefined;
  return site.db.read
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .select(['users.id', 'users.name', 'users.email', 'users.role', 'sessions.id as sessionId'])
    .where('sessions.id', '=', sessionId)
    .where('sessions.expiresAt', '>', site.now())
    .executeTakeFirst();
}
