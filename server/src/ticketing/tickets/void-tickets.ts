import type { Transaction } from '../../core/database/open-database';
import { forgetApproval } from '../applications/store-applications';
import { getEvent } from '../events/find-events';
import { freeSeats } from '../events/seats';
import type { EventRow } from '../events/tables';
import { queueMail, queueMails } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { serveLine } from '../waitlist/serve-line';
import { eventCancelledMail } from './event-cancelled-mail';
import { lockTicketsTo, nextRevision } from './revisions';
import type { TicketRow } from './tables';
import { ticketCancelledMail } from './ticket-cancelled-mail';

/**
 * Voids a ticket and those of its guests, as far as they are unused, and passes their seats on.
 */
export async function cancelTicket(
  trx: Transaction,
  site: Site,
  { id, eventId }: Pick<TicketRow, 'id' | 'eventId'>,
): Promise<void> {
  await lockTicketsTo(trx, site, eventId);
  const voided = await trx
    .updateTable('tickets')
    .set({ voidedAt: site.now(), revision: nextRevision(eventId) })
    .where((eb) => eb('id', '=', id).or('guestOf', '=', id))
    .where('voidedAt', 'is', null)
    .where('checkInId', 'is', null)
    .returning(['userId', 'ticketTypeId'])
    .execute();
  if (voided.length === 0) return;

  for (const { userId } of voided) if (userId) await forgetApproval(trx, eventId, userId);
  await serveLine(trx, site, await freeSeats(trx, await getEvent(trx, eventId), voided));
}

/** Tells a cancelled ticket's holder, if they have an account and the event is not over. */
export async function announceCancelledTicket(
  trx: Transaction,
  site: Site,
  ticketId: string,
): Promise<void> {
  const holder = await trx
    .selectFrom('tickets')
    .innerJoin('users', 'users.id', 'tickets.userId')
    .innerJoin('events', 'events.id', 'tickets.eventId')
    .select('users.email')
    .where('tickets.id', '=', ticketId)
    .where('events.endsAt', '>', site.now())
    .executeTakeFirst();
  if (holder) await queueMail(trx, site, ticketCancelledMail, holder.email, { ticketId });
}

/** Voids every ticket to a locked event and, unless it is over, tells their holders. */
export async function voidTicketsTo(trx: Transaction, site: Site, event: EventRow): Promise<void> {
  if (event.endsAt > site.now()) {
    const holders = await trx
      .selectFrom('tickets')
      .innerJoin('users', 'users.id', 'tickets.userId')
      .select('users.email')
      .where('tickets.eventId', '=', event.id)
      .where('tickets.voidedAt', 'is', null)
      .execute();
    const mails = holders.map(({ email }) => ({ to: email, payload: { eventId: event.id } }));
    await queueMails(trx, site, eventCancelledMail, mails);
  }

  await trx
    .updateTable('tickets')
    .set({ voidedAt: site.now(), revision: nextRevision(event.id) })
    .where('eventId', '=', event.id)
    .where('voidedAt', 'is', null)
    .execute();
}
