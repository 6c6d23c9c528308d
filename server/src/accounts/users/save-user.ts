import { isUniqueViolation } from '../../core/database/dialect';
import type { Transaction } from '../../core/database/open-database';
import { emailTaken } from './find-user';
import { searchTextOf } from './search-text';
import type { UserRow } from './tables';

/** Writes back an account that was read with `lockUser`. */
export async function saveUser(trx: Transaction, user: UserRow): Promise<UserRow> {
  const { id, ...columns } = user;
  try {
    return await trx
      .updateTable('users')
      .set({ ...columns, searchText: searchTextOf(user) })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
  } catch (error) {
    throw isUniqueViolation(error) ? emailTaken() : error;
  }
}
