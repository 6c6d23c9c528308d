import { inBatches } from '../../core/database/in-batches';
import type { Actor } from '../../core/http/callers';
import type { Site } from '../../core/site';
import { readAccessToken } from './access-tokens';

const findActor = inBatches(async (site, sessionIds: string[]) => {
  // One row for each duty, so most people have one row, and nobody needs a second query.
  const rows = await site.db.read
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .leftJoin('eventStaff', 'eventStaff.userId', 'users.id')
    .select(['users.mayCreateEvents', 'eventStaff.eventId', 'eventStaff.duty'])
    .select(['users.id', 'users.name', 'users.email', 'users.role', 'sessions.id as sessionId'])
    .where('sessions.id', 'in', sessionIds)
    .where('sessions.expiresAt', '>', site.now())
    .execute();
  const actors = new Map<string, Actor>();
  for (const { eventId, duty, ...person } of rows) {
    const earlier = actors.get(person.sessionId)?.duties ?? [];
    const duties = eventId && duty ? [...earlier, { eventId, duty }] : earlier;
    actors.set(person.sessionId, { ...person, duties });
  }
  return sessionIds.map((id) => actors.get(id));
});

/** Asks the database each time, so a log-out, deletion, new role or lost duty holds from the next request. */
export async function authenticate(site: Site, accessToken: string): Promise<Actor | undefined> {
  const sessionId = readAccessToken(site, accessToken);
  return sessionId ? findActor(site, sessionId) : undefined;
}
