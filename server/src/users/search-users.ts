import { PAGE_SIZES, searchWords } from '@foyer-club/shared/rules';
import { contains } from '../database/dialect';
import type { Site } from '../site';
import type { UserRow } from './tables';

/** The accounts whose name or address holds every word of `search`. */
function matching(site: Site, search: string) {
  return searchWords(search).reduce(
    (query, word) => query.where((eb) => contains(eb.ref('searchText'), word)),
    site.db.read.selectFrom('users'),
  );
}

/** Newest first, so that somebody just added is on the first page. */
export function listUsers(site: Site, page: number, search = ''): Promise<UserRow[]> {
  return matching(site, search)
    .selectAll()
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(PAGE_SIZES.users)
    .offset((page - 1) * PAGE_SIZES.users)
    .execute();
}

export function countUsers(site: Site, search = ''): Promise<{ count: number }> {
  return matching(site, search)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
}
