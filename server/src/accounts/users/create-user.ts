import { LIMITS } from '@foyer-club/shared/rules';
import { newId } from '../../core/database/new-id';
import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { searchTextOf } from './search-text';
import type { UserRow } from './tables';

/** For an account that somebody else makes, knowing only its address. */
export const nameFromAddress = (email: string): string =>
  email.slice(0, Math.min(email.indexOf('@'), LIMITS.nameLength));

export type NewUser = Pick<UserRow, 'name' | 'email' | 'role'> &
  Partial<
    Pick<
      UserRow,
      | 'passwordHash'
      | 'phoneNumber'
      | 'college'
      | 'major'
      | 'studentNumber'
      | 'joinedAsGuest'
      | 'language'
      | 'mayCreateEvents'
    >
  >;

/** Stores those of `users` whose address has no account yet, and gives them. */
export function createUsers(trx: Transaction, site: Site, users: NewUser[]): Promise<UserRow[]> {
  const rows = users
    .map((user) => ({
      ...user,
      id: newId(),
      searchText: searchTextOf(user),
      createdAt: site.now(),
    }))
    // Two lists that lock addresses in the same order cannot deadlock.
    .sort((a, b) => (a.email < b.email ? -1 : 1));
  return trx
    .insertInto('users')
    .values(rows)
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returningAll()
    .execute();
}

/** Stores an account. Undefined when its address already has one. */
export async function createUser(
  trx: Transaction,
  site: Site,
  user: NewUser,
): Promise<UserRow | undefined> {
  return (await createUsers(trx, site, [user]))[0];
}
