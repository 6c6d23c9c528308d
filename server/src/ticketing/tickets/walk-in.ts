import type { Transaction } from '../../core/database/open-database';
import { lockEvent } from '../events/find-events';
import { questionsOf } from '../events/questions';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { issueTickets, type NewTicket } from './issue-tickets';
import { readAnswers, type GivenAnswers } from './read-answers';

/**
 * A ticket for somebody with no account, whatever the registration times. No question is required,
 * since an admin answers for them.
 */
export async function issueWalkIn(
  trx: Transaction,
  site: Site,
  eventId: string,
  walkIn: { name: string; answers?: GivenAnswers },
): Promise<NewTicket> {
  const event = await lockEvent(trx, site, eventId);
  const questions = questionsOf(event).map((question) => ({ ...question, required: false }));
  const answers = readAnswers(questions, walkIn.answers);
  if (event.issued === event.capacity) {
    throw refuse(event.waiting > 0 ? 'no_walk_in_seat_while_waiting' : 'no_walk_in_seat');
  }
  const holder = { userId: null, holderName: walkIn.name, answers };
  const { tickets } = await issueTickets(trx, site, event, 'walk-in', [holder]);
  return tickets[0] as NewTicket;
}
