import type { Transaction } from '../database/open-database';
import { getEvent } from '../events/find-events';
import { questionsOf } from '../events/questions';
import { registrationStateOf } from '../events/registration-state';
import { takeSeat } from '../events/seats';
import type { Refusal } from '../http/refusal';
import { queueMail } from '../mail/queue-mail';
import type { Site } from '../site';
import { alreadyRegistered, lockApplicant, whyClosed } from './applicant';
import { findTicket, findTicketOf, type TicketView } from './find-tickets';
import { newTicket } from './new-ticket';
import { readAnswers, type GivenAnswers } from './read-answers';
import { ticketMail } from './ticket-mail';

async function whyNoSeat(
  trx: Transaction,
  userId: string,
  eventId: string,
  now: number,
): Promise<Refusal> {
  const state = registrationStateOf(await getEvent(trx, eventId), now);
  return (await findTicketOf(trx, userId, eventId)) ? alreadyRegistered() : whyClosed(state);
}

/** Takes a seat, issues its ticket and queues the mail: all of that, or none of it. */
export function register(
  site: Site,
  userId: string,
  eventId: string,
  given?: GivenAnswers,
): Promise<TicketView> {
  return site.db.write(async (trx) => {
    const now = site.now();
    const holder = await lockApplicant(trx, site, userId);
    const event = await takeSeat(trx, eventId, now);
    if (!event) throw await whyNoSeat(trx, userId, eventId, now);

    const answers = readAnswers(questionsOf(event), given);
    const row = newTicket(event, { userId, holderName: holder.name, answers }, now);
    await trx
      .insertInto('tickets')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();

    // The unique index drops a second ticket, and the rollback gives its seat back.
    const ticket = await findTicket(trx, 'id', row.id);
    if (!ticket) throw alreadyRegistered();
    await queueMail(trx, site, ticketMail, holder.email, { ticketId: row.id });
    return ticket;
  });
}
