import { sql } from 'kysely';
import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { findApplicationsOf } from '../applications/find-applications';
import { questionsOf } from '../events/questions';
import { lineClosesAt } from '../events/registration-state';
import { addToCounts } from '../events/seats';
import { roomIn } from '../events/ticket-types';
import { refuse } from '../refusals';
import { checkPrice, priceOf } from '../tickets/agreed-price';
import type { SeatRequest } from '../tickets/allot-seats';
import {
  alreadyRegistered,
  checkApplicant,
  checkPublished,
  lockApplicants,
} from '../tickets/applicant';
import { checkOnSale, chooseType } from '../tickets/choose-type';
import { findTicketOf } from '../tickets/find-tickets';
import { readAnswers } from '../tickets/read-answers';
import { findPlace, type Place } from './find-places';
import { lockSeats } from './serve-line';
import type { WaitlistRow } from './tables';

/** Puts somebody last in a locked event's line. */
export async function addToLine(
  trx: Transaction,
  site: Site,
  place: Omit<WaitlistRow, 'turn' | 'toldAt' | 'createdAt'>,
): Promise<void> {
  const { eventId } = place;
  const turn = sql<number>`(select coalesce(max(turn), 0) + 1 from waitlist where "eventId" = ${eventId})`;
  await trx
    .insertInto('waitlist')
    .values({ ...place, turn, createdAt: site.now() })
    .execute();
  const { waiting } = await addToCounts(trx, eventId, { waiting: 1 });
  // A new line has a closing to be told of.
  if (waiting === 1) await site.db.wakeUps.send(trx, 'event times');
}

/** Puts somebody in line for a type that is full, and gives their position. Asking again changes nothing. */
export function joinLine(
  site: Site,
  userId: string,
  eventId: string,
  { answers, seenPrice, via = 'site', ...wish }: Omit<SeatRequest, 'userId' | 'guests'> = {},
): Promise<number> {
  return site.db.write(async (trx) => {
    const applicant = checkApplicant((await lockApplicants(trx, site, [userId])).get(userId));
    const event = await lockSeats(trx, site, eventId);
    const now = site.now();
    checkPublished(event, now);
    if (await findTicketOf(trx, userId, eventId)) throw alreadyRegistered();

    const type = chooseType(event, applicant, wish, { seats: 1, now });
    if (type.needsApproval) throw refuse('approval_has_no_line');
    const [application] = await findApplicationsOf(trx, [userId], eventId);
    if (application?.status === 'pending') throw refuse('application_pending');
    checkOnSale(event, type, now);
    if (roomIn(event, type) > 0) throw refuse('seat_is_free');
    if (lineClosesAt(event) <= now) throw refuse('waitlist_closed');

    const place = await findPlace(trx, userId, eventId);
    if (place && wish.ticketTypeId && place.ticketTypeId !== type.id)
      throw refuse('already_waiting');
    if (place) return place.position;

    const price = priceOf(event, type);
    checkPrice(price, seenPrice);
    await addToLine(trx, site, {
      ...{ eventId, userId, via, ticketTypeId: type.id, ...price },
      answers: readAnswers(questionsOf(event), answers),
    });
    return ((await findPlace(trx, userId, eventId)) as Place).position;
  });
}
