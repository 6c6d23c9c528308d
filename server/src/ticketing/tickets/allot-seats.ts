import { questionsOf } from '../events/questions';
import { availableSeats, registrationStateOf } from '../events/registration-state';
import type { EventRow } from '../events/tables';
import { Refusal } from '../../core/refusal';
import { alreadyRegistered, checkApplicant, whyClosed, type Applicant } from './applicant';
import type { Holder } from './issue-tickets';
import { readAnswers, type GivenAnswers } from './read-answers';

export interface Application {
  userId: string;
  answers: GivenAnswers;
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
  // A free seat belongs to the waitlist first.
  let free = state === 'open' && event.waiting === 0 ? availableSeats(event) : 0;

  function allot({ userId, answers: given }: Application): Holder {
    const { name, email } = checkApplicant(applicants.get(userId));
    if (holders.has(userId)) throw alreadyRegistered();
    if (free === 0) throw whyClosed(state);
    const answers = readAnswers(questions, given);
    holders.add(userId);
    free--;
    return { userId, holderName: name, answers, email };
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
