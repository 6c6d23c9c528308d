import { formatDateTime, t, type Role } from '@foyer-club/shared/rules';
import { readClub } from '../../core/club/read-club';
import type { Site } from '../../core/site';
import type { UserRow } from './tables';
import { personColumns } from './person-columns';
import type { Sheet } from '../../core/sheets/sheet';

/** A translation keeps the role's own name in brackets, which is what an import reads. */
function wordRole(role: Role): string {
  const word = {
    user: t('user', { context: 'exported role' }),
    member: t('member', { context: 'exported role' }),
    scanner: t('scanner', { context: 'exported role' }),
    admin: t('admin', { context: 'exported role' }),
  }[role];
  return word === role ? role : `${word} (${role})`;
}

/** Every account, by address. */
export async function usersSheet(site: Site): Promise<Sheet<UserRow>> {
  const club = await readClub(site);
  const { timeZone } = club;
  return {
    name: t('Users'),
    fileName: t('users', { context: 'file name' }),
    columns: [
      ...personColumns(club),
      { heading: t('Role'), width: 20, read: ({ role }) => wordRole(role) },
      { heading: t('Joined'), width: 28, read: (user) => formatDateTime(user.createdAt, timeZone) },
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
