import { isGuest } from '../../accounts/users/guests';
import type { Transaction } from '../../core/database/open-database';
import type { Named } from '../../core/journal/named';
import type { Site } from '../../core/site';
import type { EventRow } from '../events/tables';
import { takeOutOfLine } from './remove-waiter';
import { peopleInLine } from './waiters';

/** For a locked event that stops taking guests, whose line must seat none. Gives how many left. */
export async function removeGuests(
  trx: Transaction,
  site: Site,
  by: Named,
  event: EventRow,
): Promise<number> {
  const waiters = await peopleInLine(trx, event.id)
    .select(['users.role', 'users.joinedAsGuest'])
    .where('users.joinedAsGuest', '=', 1)
    .execute();
  let removed = 0;
  for (const waiter of waiters) {
    if (!(await isGuest(trx, waiter))) continue;
    await takeOutOfLine(trx, site, by, event, waiter);
    removed++;
  }
  return removed;
}
