import { PAGE_SIZES } from '@foyer-club/shared/rules';
import type { SelectQueryBuilder } from 'kysely';
import { countRows } from '../../core/database/count-rows';
import type { Tables } from '../../core/database/tables';
import type { Site } from '../../core/site';
import { accountMatches, readPersonSearch } from './person-search';
import type { UserRow } from './tables';

const usersMatching = ({ db }: Site, typed = ''): SelectQueryBuilder<Tables, 'users', object> =>
  db.read.selectFrom('users').where(accountMatches(readPersonSearch(typed)));

/**
 * The accounts whose name, address or phone holds every word of `typed`. Newest first, so that somebody
 * just added is on the first page.
 */
export function listUsers(site: Site, page: number, typed?: string): Promise<UserRow[]> {
  return usersMatching(site, typed)
    .selectAll()
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(PAGE_SIZES.users)
    .offset((page - 1) * PAGE_SIZES.users)
    .execute();
}

export async function countUsers(site: Site, typed?: string): Promise<{ count: number }> {
  return { count: await countRows(usersMatching(site, typed)) };
}
