import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { lockEvent } from '../events/find-events';
import { availableSeats, lineClosesAt } from '../events/registration-state';
import { Seats } from '../events/seats';
import type { EventRow } from '../events/tables';
import { roomIn, ticketTypesOf } from '../events/ticket-types';
import { issueTickets } from '../tickets/issue-tickets';
import { asHolder, peopleInLine } from './waiters';

const BATCH = 500;

/**
 * Until the line closes, gives each of a locked event's available seats to the first in line whose
 * type has room. Whatever frees or adds a seat calls this before it commits. Gives the event as it
 * is afterwards.
 *
 * It locks no user, since users are locked before events. Instead, whoever deletes or renames a user
 * locks the events at which they wait.
 */
export async function serveLine(trx: Transaction, site: Site, event: EventRow): Promise<EventRow> {
  if (event.waiting === 0 || lineClosesAt(event) <= site.now()) return event;
  const types = ticketTypesOf(event).filter((type) => roomIn(event, type) > 0);
  if (types.length === 0) return event;

  const next = await peopleInLine(trx, event.id)
    .where(
      'ticketTypeId',
      'in',
      types.map(({ id }) => id),
    )
    .orderBy('turn')
    .limit(Math.min(availableSeats(event), BATCH))
    .execute();
  if (next.length === 0) return event;

  const seats = new Seats(event);
  const holders = next
    .filter(({ ticketTypeId }) => seats.take(ticketTypeId, 1))
    .map((waiter) => asHolder(event, waiter));
  return serveLine(trx, site, (await issueTickets(trx, site, event, 'waitlist', holders)).event);
}

/** Locks an event for somebody who wants seats. Whatever room it then has, no waiter could have. */
export async function lockSeats(trx: Transaction, site: Site, eventId: string): Promise<EventRow> {
  return serveLine(trx, site, await lockEvent(trx, site, eventId));
}
