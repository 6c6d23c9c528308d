import { lockRows } from '../database/dialect';
import type { Transaction } from '../database/open-database';
import type { Site } from '../site';
import { cancelTicket } from './void-tickets';

const FORMER_HOLDER = 'Deleted user';

/**
 * Comes before deleting a user: frees their seats at events that are not over, and takes their name
 * off every ticket. Tickets that were used, or whose event is past, remain as anonymous counts.
 */
export async function releaseTicketsOf(
  trx: Transaction,
  site: Site,
  userId: string,
): Promise<void> {
  // Waits for a registration that is under way, and holds off any other.
  await trx
    .selectFrom('users')
    .select('id')
    .where('id', '=', userId)
    .modifyEnd(lockRows(site.db))
    .execute();

  // In one order for everybody, so that two deletions cannot each wait for the other's event.
  const coming = await trx
    .selectFrom('tickets')
    .innerJoin('events', 'events.id', 'tickets.eventId')
    .select(['tickets.id', 'tickets.eventId'])
    .where('tickets.userId', '=', userId)
    .where('tickets.voidedAt', 'is', null)
    .where('events.endsAt', '>', site.now())
    .orderBy('tickets.eventId')
    .execute();
  for (const ticket of coming) await cancelTicket(trx, site, ticket);

  await trx
    .updateTable('tickets')
    .set({ userId: null, holderName: FORMER_HOLDER })
    .where('userId', '=', userId)
    .execute();
}
