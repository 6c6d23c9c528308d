import { HOUR, newId, searchTextOf, signAccessToken, type Site } from '@foyer-club/server/testing';

const ROWS_PER_INSERT = 1000;

/** Accounts with a session each, and their access tokens. Only the password check is skipped. */
export async function addSignedInStudents(site: Site, count: number): Promise<string[]> {
  const now = site.now();
  const tokens: string[] = [];
  while (tokens.length < count) {
    const users = Array.from({ length: ROWS_PER_INSERT }, (_, index) => {
      const number = tokens.length + index;
      const person = { name: `Sample student ${number}`, email: `student${number}@example.edu` };
      const searchText = searchTextOf(person);
      return { ...person, id: newId(), role: 'user' as const, searchText, createdAt: now };
    });
    const sessions = users.map(({ id: userId }) => ({
      id: newId(),
      userId,
      remembered: 0,
      expiresAt: now + HOUR,
    }));
    await site.db.write(async (trx) => {
      await trx.insertInto('users').values(users).execute();
      await trx.insertInto('sessions').values(sessions).execute();
    });
    tokens.push(...sessions.map(({ id }) => signAccessToken(site, id)));
  }
  return tokens;
}
