import type { Transaction } from '../../core/database/open-database';
import { lockEvent } from '../events/find-events';
import { questionsOf } from '../events/questions';
import type { Site } from '../../core/site';
import { lineClosesAt } from '../events/registration-state';
import type { EventRow } from '../events/tables';
import { isDraft } from '../events/visibility';
import { refuse } from '../refusals';
import { asHolder, findNamesake, getWaiter } from '../waitlist/waiters';
import { chooseTypeAsHost } from './choose-type';
import { issueTickets, type NewTicket, type Holder } from './issue-tickets';
import { readAnswers, type GivenAnswers } from './read-answers';

interface WalkIn {
  name: string;
  answers?: GivenAnswers;
  /** By default, the one that they wait for, or as `chooseTypeAsHost` decides. */
  ticketTypeId?: string;
  /** Their account, if they are on the waitlist. Null says that they are not. */
  waitingUserId?: string | null;
}

/** Finds the walk-in in the line if they are in it, so that it gives them no second seat. */
async function identify(
  trx: Transaction,
  event: EventRow,
  walkIn: WalkIn,
  now: number,
): Promise<Holder> {
  const { name, waitingUserId } = walkIn;
  const { id: ticketTypeId } = chooseTypeAsHost(event, now, walkIn.ticketTypeId);
  if (waitingUserId) {
    const waiter = await getWaiter(trx, event.id, waitingUserId);
    const isOtherType = walkIn.ticketTypeId !== undefined && ticketTypeId !== waiter.ticketTypeId;
    return { ...asHolder(event, waiter), ...(isOtherType && { ticketTypeId, price: undefined }) };
  }
  const namesake = waitingUserId === undefined && (await findNamesake(trx, event.id, name));
  if (namesake) throw refuse('walk_in_may_be_waiting', { name: namesake.name });

  const questions = questionsOf(event).map((question) => ({ ...question, required: false }));
  return {
    userId: null,
    holderName: name,
    ticketTypeId,
    answers: readAnswers(questions, walkIn.answers),
  };
}

/**
 * A ticket for somebody at the door, whatever the registration times. They need no account, and no
 * question is required, since an admin answers for them.
 */
export async function issueWalkIn(
  trx: Transaction,
  site: Site,
  eventId: string,
  walkIn: WalkIn,
): Promise<NewTicket> {
  const event = await lockEvent(trx, site, eventId);
  if (isDraft(event, site.now())) throw refuse('list_for_draft');
  if (event.issued === event.capacity) {
    const isLineServed = event.waiting > 0 && site.now() < lineClosesAt(event);
    throw refuse(isLineServed ? 'no_walk_in_seat_while_waiting' : 'no_walk_in_seat');
  }
  const holder = await identify(trx, event, walkIn, site.now());
  const { tickets } = await issueTickets(trx, site, event, 'walk-in', [holder]);
  return tickets[0] as NewTicket;
}
