import { PAGE_SIZES } from '@foyer-club/shared/rules';
import { isOnPage } from '../../core/listing/is-on-page';
import { searchTable } from '../../core/listing/search-table';
import type { Site } from '../../core/site';
import type { UserRow } from './tables';

/**
 * The accounts whose name or address holds every word of `typed`. Newest first, so that somebody
 * just added is on the first page.
 */
export async function listUsers({ db }: Site, page: number, typed?: string): Promise<UserRow[]> {
  const search = searchTable(db, 'users', typed);
  const total = page === 1 ? undefined : await search.count();
  return db.read
    .selectFrom('users')
    .selectAll()
    .where(isOnPage('users', { page, size: PAGE_SIZES.users, total }, await search.filter(total)))
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .execute();
}

export async function countUsers({ db }: Site, typed?: string): Promise<{ count: number }> {
  return { count: await searchTable(db, 'users', typed).count() };
}
