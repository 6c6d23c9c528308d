import { FIRST_TICKET_TYPE } from '@foyer-club/shared/internal/rules';
import { sql } from 'kysely';
import { lockEvent } from '../events/find-events';
import { questionsOf } from '../events/questions';
import { registrationStateOf, lineClosesAt } from '../events/registration-state';
import { addToCounts } from '../events/seats';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { checkPrice } from '../tickets/agreed-price';
import type { Application } from '../tickets/allot-seats';
import {
  alreadyRegistered,
  checkApplicant,
  checkAudience,
  lockApplicants,
  whyClosed,
} from '../tickets/applicant';
import { findTicketOf } from '../tickets/find-tickets';
import { readAnswers } from '../tickets/read-answers';
import { findPosition } from './find-places';

/** Puts somebody last in a full event's line, and gives their position. Asking again changes nothing. */
export function joinLine(
  site: Site,
  userId: string,
  eventId: string,
  { answers, seenPrice, via = 'site' }: Omit<Application, 'userId'> = {},
): Promise<number> {
  return site.db.write(async (trx) => {
    const applicant = checkApplicant((await lockApplicants(trx, site, [userId])).get(userId));
    const event = await lockEvent(trx, site, eventId);
    if (await findTicketOf(trx, userId, eventId)) throw alreadyRegistered();
    checkAudience(applicant, event);

    const state = registrationStateOf(event, site.now());
    if (state === 'open') throw refuse('seat_is_free');
    if (state !== 'full') throw whyClosed(state);
    if (lineClosesAt(event) <= site.now()) throw refuse('waitlist_closed');

    const position = await findPosition(trx, userId, eventId);
    if (position) return position;
    checkPrice(event, seenPrice);

    await trx
      .insertInto('waitlist')
      .values({
        ticketTypeId: FIRST_TICKET_TYPE,
        eventId,
        userId,
        turn: sql`(select coalesce(max(turn), 0) + 1 from waitlist where "eventId" = ${eventId})`,
        answers: readAnswers(questionsOf(event), answers),
        priceMinor: event.priceMinor,
        currency: event.currency,
        via,
        createdAt: site.now(),
      })
      .execute();
    await addToCounts(trx, eventId, { waiting: 1 });
    // A new line has a closing to be told of.
    if (event.waiting === 0) await site.db.wakeUps.send(trx, 'event times');
    return event.waiting + 1;
  });
}
