import { isGuest } from '../../accounts/users/guests';
import type { Transaction } from '../../core/database/open-database';
import type { Named } from '../../core/journal/named';
import type { Site } from '../../core/site';
import type { EventRow } from '../events/tables';
import { ticketTypesOf } from '../events/ticket-types';
import { takeOutOfLine } from './remove-waiter';
import { peopleInLine } from './waiters';

const typesForGuests = (event: EventRow): string[] =>
  event.audience === 'anyone'
    ? ticketTypesOf(event).flatMap(({ id, audience }) => (audience === 'students' ? [] : id))
    : [];

/** Takes guest accounts out of a locked event's line for the types that an edit shuts to them. Gives how many. */
export async function removeGuests(
  trx: Transaction,
  site: Site,
  by: Named,
  before: EventRow,
  event: EventRow,
): Promise<number> {
  const shut = typesForGuests(before).filter((id) => !typesForGuests(event).includes(id));
  if (shut.length === 0) return 0;
  const waiters = await peopleInLine(trx, event.id)
    .select(['users.role', 'users.joinedAsGuest'])
    .where('users.joinedAsGuest', '=', 1)
    .where('ticketTypeId', 'in', shut)
    .execute();
  let removed = 0;
  for (const waiter of waiters) {
    if (!(await isGuest(trx, waiter))) continue;
    await takeOutOfLine(trx, site, by, event, waiter);
    removed++;
  }
  return removed;
}
