import { randomBytes } from 'node:crypto';
import { lockRows } from '../database/dialect';
import { newId } from '../database/new-id';
import type { Transaction } from '../database/open-database';
import { getEvent } from '../events/find-events';
import { registrationStateOf } from '../events/registration-state';
import { takeSeat } from '../events/seats';
import { Refusal } from '../http/refusal';
import { queueMail } from '../mail/queue-mail';
import type { Site } from '../site';
import { findTicket, findTicketOf, type TicketView } from './find-tickets';
import { nextRevision } from './revisions';
import { ticketMail } from './ticket-mail';

const random128Bits = (): string => randomBytes(16).toString('hex');

const alreadyRegistered = (): Refusal =>
  new Refusal(400, 'You are already registered for this event.');

async function whyNoSeat(
  trx: Transaction,
  userId: string,
  eventId: string,
  now: number,
): Promise<Refusal> {
  const state = registrationStateOf(await getEvent(trx, eventId), now);
  if (await findTicketOf(trx, userId, eventId)) return alreadyRegistered();
  if (state === 'notYet')
    return new Refusal(400, 'Registration for this event has not opened yet.');
  if (state === 'ended') return new Refusal(400, 'This event is closed: registration has ended.');
  return new Refusal(400, 'This event is closed: it is full.');
}

/** Takes a seat, issues its ticket and queues the mail: all of that, or none of it. */
export function register(site: Site, userId: string, eventId: string): Promise<TicketView> {
  return site.db.write(async (trx) => {
    const now = site.now();
    // The lock keeps a ticket from slipping in while this account is being deleted.
    const holder = await trx
      .selectFrom('users')
      .select(['name', 'email'])
      .where('id', '=', userId)
      .modifyEnd(lockRows(site.db))
      .executeTakeFirstOrThrow(() => new Refusal(401, 'This account no longer exists.'));

    const price = await takeSeat(trx, eventId, now);
    if (!price) throw await whyNoSeat(trx, userId, eventId, now);

    const id = newId();
    await trx
      .insertInto('tickets')
      .values({
        id,
        eventId,
        userId,
        holderName: holder.name,
        code: random128Bits(),
        qrCode: `${random128Bits()}.png`,
        ...price,
        revision: nextRevision(eventId),
        createdAt: now,
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();

    // The unique index drops a second ticket, and the rollback gives its seat back.
    const ticket = await findTicket(trx, 'id', id);
    if (!ticket) throw alreadyRegistered();
    await queueMail(trx, site, ticketMail, holder.email, { ticketId: id });
    return ticket;
  });
}
