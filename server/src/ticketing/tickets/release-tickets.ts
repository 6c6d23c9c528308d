import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { leaveEveryLine } from '../waitlist/leave-line';
import { reviseTicketsNaming } from './revisions';
import { cancelTicket } from './void-tickets';

export const FORMER_HOLDER = 'Deleted user';

/**
 * Comes before deleting a user: takes them off every waitlist, frees their seats at events that are
 * not over, and takes their name and answers off every ticket. Tickets that were used, or whose
 * event is past, remain as anonymous counts.
 */
export async function releaseTicketsOf(
  trx: Transaction,
  site: Site,
  userId: string,
): Promise<void> {
  await reviseTicketsNaming(trx, site, userId);
  await leaveEveryLine(trx, site, userId);

  const coming = await trx
    .selectFrom('tickets')
    .innerJoin('events', 'events.id', 'tickets.eventId')
    .select(['tickets.id', 'tickets.eventId'])
    .where('tickets.userId', '=', userId)
    .where('tickets.voidedAt', 'is', null)
    .where('events.endsAt', '>', site.now())
    .execute();
  for (const ticket of coming) await cancelTicket(trx, site, ticket);

  await trx
    .updateTable('tickets')
    .set({ userId: null, holderName: FORMER_HOLDER, answers: '{}' })
    .where('userId', '=', userId)
    .execute();
}
