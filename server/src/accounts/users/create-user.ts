import { newId } from '../../core/database/new-id';
import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { searchTextOf } from './search-text';
import type { UserRow } from './tables';

export type NewUser = Pick<UserRow, 'name' | 'email' | 'role'> &
  Partial<Pick<UserRow, 'passwordHash' | 'phoneNumber' | 'college' | 'major'>>;

/** Stores an account. Undefined when its address already has one. */
export function createUser(
  trx: Transaction,
  site: Site,
  user: NewUser,
): Promise<UserRow | undefined> {
  return trx
    .insertInto('users')
    .values({ ...user, id: newId(), searchText: searchTextOf(user), createdAt: site.now() })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returningAll()
    .executeTakeFirst();
}
