import type { Via } from '@foyer-club/shared/internal/rules';
import { Refusal } from '../../core/refusal';
import type { Candidate } from '../applications/store-applications';
import type { ApplicationRow } from '../applications/tables';
import { questionsOf } from '../events/questions';
import { Seats } from '../events/seats';
import type { EventRow } from '../events/tables';
import { refuse } from '../refusals';
import { checkPrice, priceOf, type SeenPrice } from './agreed-price';
import { alreadyRegistered, checkApplicant, type Applicant } from './applicant';
import { checkOnSale, chooseType, whyNoRoom, type TypeWish } from './choose-type';
import { checkGuestLimit } from './guest-list';
import { readAnswers, type GivenAnswers } from './read-answers';

export interface SeatRequest extends TypeWish {
  userId: string;
  answers?: GivenAnswers;
  guests?: { name: string }[];
  seenPrice?: SeenPrice;
  via?: Via;
  language?: string;
}

/** What was read under the locks of the event and of those who ask. */
export interface Facts {
  event: EventRow;
  applicants: Map<string, Applicant>;
  holderIds: string[];
  waiterIds: string[];
  applications: ApplicationRow[];
  now: number;
}

/** `applied` repeats an application that is pending. */
export type Allotment = { gets: 'ticket' | 'application' | 'applied'; person: Candidate };

/**
 * Decides each request as if the ones before it had been carried out already. Nobody has more than
 * one of a ticket, a place in line and a pending application.
 */
export function allotSeats(requests: SeatRequest[], facts: Facts): (Allotment | Refusal)[] {
  const { event, applicants, waiterIds, now } = facts;
  const questions = questionsOf(event);
  const seats = new Seats(event);
  const holders = new Set(facts.holderIds);
  const applications = new Map<string, Pick<ApplicationRow, 'status' | 'ticketTypeId'>>(
    facts.applications.map((application) => [application.userId, application]),
  );

  function allot({ userId, seenPrice, via = 'site', language, ...asked }: SeatRequest): Allotment {
    const applicant = checkApplicant(applicants.get(userId));
    if (holders.has(userId)) throw alreadyRegistered();
    const guests = asked.guests?.map(({ name }) => name) ?? [];
    const wanted = 1 + guests.length;
    const type = chooseType(seats.event, applicant, asked, { seats: wanted, now });
    const ticketTypeId = type.id;
    const earlier = applications.get(userId);
    const isRepeat = type.needsApproval && earlier?.ticketTypeId === ticketTypeId;
    if (earlier?.status === 'pending' && !isRepeat) throw refuse('application_pending');
    if (type.needsApproval && earlier?.status === 'declined') throw refuse('application_declined');
    if (type.needsApproval && waiterIds.includes(userId)) throw refuse('already_waiting');

    checkOnSale(seats.event, type, now);
    checkGuestLimit(event, guests.length);
    if (!type.needsApproval && !seats.fit(ticketTypeId, wanted)) {
      throw whyNoRoom(seats.event, type, wanted);
    }
    const price = priceOf(event, type);
    checkPrice(price, seenPrice);
    const answers = readAnswers(questions, asked.answers);
    const { name: holderName, email } = applicant;
    const person = {
      userId,
      holderName,
      answers,
      email,
      via,
      language,
      ticketTypeId,
      price,
      guests,
    };

    if (type.needsApproval) {
      applications.set(userId, { status: 'pending', ticketTypeId });
      return { gets: earlier ? 'applied' : 'application', person };
    }
    holders.add(userId);
    seats.take(ticketTypeId, wanted);
    return { gets: 'ticket', person };
  }

  return requests.map((request) => {
    try {
      return allot(request);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  });
}
