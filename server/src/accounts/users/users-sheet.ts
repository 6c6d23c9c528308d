import { formatDateTime } from '@foyer-club/shared/rules';
import { readClub } from '../../core/club/read-club';
import type { Site } from '../../core/site';
import type { UserRow } from './tables';
import { PERSON_COLUMNS } from './person-columns';
import type { Sheet } from '../../core/sheets/sheet';

/** Every account, by address. */
export async function usersSheet(site: Site): Promise<Sheet<UserRow>> {
  const { timeZone } = await readClub(site);
  return {
    name: 'Users',
    fileName: 'users',
    columns: [
      ...PERSON_COLUMNS,
      { heading: 'Role', width: 10, read: ({ role }) => role },
      { heading: 'Joined', width: 28, read: (user) => formatDateTime(user.createdAt, timeZone) },
    ],
    async *readPages(size) {
      const users = site.db.read.selectFrom('users').selectAll().orderBy('email').limit(size);
      for (let after: string | undefined = ''; after !== undefined;) {
        const page: UserRow[] = await users.where('email', '>', after).execute();
        yield page;
        after = page.at(-1)?.email;
      }
    },
  };
}
