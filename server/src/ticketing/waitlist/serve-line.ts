import type { Transaction } from '../../core/database/open-database';
import { availableSeats, lineClosesAt } from '../events/registration-state';
import { addToCounts } from '../events/seats';
import type { EventRow } from '../events/tables';
import type { Site } from '../../core/site';
import { issueTickets } from '../tickets/issue-tickets';
import { asHolder, peopleInLine } from './waiters';

// Keeps one statement within both databases' limits on parameters.
const BATCH = 500;

/**
 * Until the line closes, gives a locked event's available seats to the first in line. Whatever
 * frees or adds a seat calls this before it commits. Gives the event as it is afterwards.
 *
 * It locks no user, since users are locked before events. Instead, whoever deletes or renames a user
 * locks the events at which they wait.
 */
export async function serveLine(trx: Transaction, site: Site, event: EventRow): Promise<EventRow> {
  const seats = Math.min(availableSeats(event), event.waiting, BATCH);
  if (seats === 0 || lineClosesAt(event) <= site.now()) return event;

  const first = await peopleInLine(trx, event.id).orderBy('turn').limit(seats).execute();

  await trx
    .deleteFrom('waitlist')
    .where('eventId', '=', event.id)
    .where('turn', '<=', Math.max(...first.map(({ turn }) => turn)))
    .execute();
  await issueTickets(
    trx,
    site,
    event,
    'waitlist',
    first.map((waiter) => asHolder(event, waiter)),
  );
  return serveLine(trx, site, await addToCounts(trx, event.id, { waiting: -seats }));
}
