import type { Transaction } from '../../core/database/open-database';
import { lockEvent } from '../events/find-events';
import { questionsOf } from '../events/questions';
import { takeWalkInSeat } from '../events/seats';
import type { Site } from '../../core/site';
import { newTicket } from './new-ticket';
import { readAnswers, type GivenAnswers } from './read-answers';
import type { TicketRow } from './tables';

/**
 * A ticket for somebody with no account, whatever the registration times. No question is required,
 * since an admin answers for them.
 */
export async function issueWalkIn(
  trx: Transaction,
  site: Site,
  eventId: string,
  walkIn: { name: string; answers?: GivenAnswers },
): Promise<TicketRow> {
  const event = await lockEvent(trx, site, eventId);
  const questions = questionsOf(event).map((question) => ({ ...question, required: false }));
  const answers = readAnswers(questions, walkIn.answers);
  await takeWalkInSeat(trx, event);
  return trx
    .insertInto('tickets')
    .values(newTicket(event, { userId: null, holderName: walkIn.name, answers }, site.now()))
    .returningAll()
    .executeTakeFirstOrThrow();
}
