import type { Via } from '@foyer-club/shared/internal/rules';
import { questionsOf } from '../events/questions';
import { availableSeats, registrationStateOf, lineClosesAt } from '../events/registration-state';
import type { EventRow } from '../events/tables';
import { Refusal } from '../../core/refusal';
import { checkPrice, type SeenPrice } from './agreed-price';
import {
  alreadyRegistered,
  checkApplicant,
  checkAudience,
  whyClosed,
  type Applicant,
} from './applicant';
import type { Holder } from './issue-tickets';
import { readAnswers, type GivenAnswers } from './read-answers';

export interface Application {
  userId: string;
  answers?: GivenAnswers;
  seenPrice?: SeenPrice;
  via?: Via;
  language?: string;
}

/** What was read under the locks of the event and its applicants. */
interface Facts {
  event: EventRow;
  applicants: Map<string, Applicant>;
  holderIds: string[];
  now: number;
}

/** Decides each application as if the ones before it had been carried out already. */
export function allotSeats(
  applications: Application[],
  { event, applicants, holderIds, now }: Facts,
): (Holder | Refusal)[] {
  const state = registrationStateOf(event, now);
  const questions = questionsOf(event);
  const holders = new Set(holderIds);
  // Until it closes, the waitlist has the first claim to a free seat.
  const isLineServed = event.waiting > 0 && now < lineClosesAt(event);
  let free = state === 'open' && !isLineServed ? availableSeats(event) : 0;

  function allot({
    userId,
    answers: given,
    seenPrice,
    via = 'site',
    language,
  }: Application): Holder {
    const applicant = checkApplicant(applicants.get(userId));
    const { name, email } = applicant;
    if (holders.has(userId)) throw alreadyRegistered();
    checkAudience(applicant, event);
    if (free === 0) throw whyClosed(state);
    checkPrice(event, seenPrice);
    const answers = readAnswers(questions, given);
    holders.add(userId);
    free--;
    return { userId, holderName: name, answers, email, via, language };
  }

  return applications.map((application) => {
    try {
      return allot(application);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  });
}
