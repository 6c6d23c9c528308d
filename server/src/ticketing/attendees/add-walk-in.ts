import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { newId } from '../../core/database/new-id';
import { inEnglish } from '../../core/languages/speaking';
import { lockScan } from '../door/lock-scan';
import { scanTicket } from '../door/scan-ticket';
import type { Site } from '../../core/site';
import { givenAnswers } from '../tickets/read-answers';
import { givenTypeId } from '../tickets/type-wish';
import { issueWalkIn } from '../tickets/walk-in';
import { nameField } from '../../accounts/users/fields';
import type { Actor } from '../../core/http/callers';
import { record } from '../../core/journal/record';
import { getEvent } from '../events/find-events';
import { wordPrice } from '../tickets/agreed-price';
import { givenSessionId } from './chosen-session';

export const walkIn = z.object({
  name: nameField(),
  answers: givenAnswers,
  ticketTypeId: givenTypeId,
  waitingUserId: z
    .string({ error: () => t('waitingUserId must be an account’s id, or null.') })
    .nullish()
    .describe(
      'Seats this person from the waitlist, with their own name and answers. Null says that a namesake in line is somebody else.',
    ),
  checkIn: z.boolean({ error: () => t('checkIn must be true or false.') }).default(false),
  sessionId: givenSessionId.describe('The session to check them in to, if not the nearest.'),
});

/** Issues the ticket and, if asked, checks it in as a door would: both, or neither. */
export function addWalkIn(
  site: Site,
  by: Actor,
  eventId: string,
  { checkIn, sessionId, ...person }: z.output<typeof walkIn>,
): Promise<{ ticketId: string; message: string }> {
  return site.db.write(async (trx) => {
    const scanId = newId();
    // A door takes this lock before the event's, so the other order could deadlock with it.
    if (checkIn) await lockScan(trx, site, by.id, scanId);
    const ticket = await issueWalkIn(trx, site, eventId, person);
    const { id: ticketId, holderName } = ticket;
    const { title } = await getEvent(trx, eventId);
    await record(trx, site, 'event.walkInAdded', {
      by,
      subject: { id: eventId, name: title },
      changes:
        ticket.priceMinor > 0
          ? [{ field: 'priceMinor', to: inEnglish(() => wordPrice(ticket)) }]
          : [],
    });
    if (!checkIn) return { ticketId, message: t('{name} has a seat.', { name: holderName }) };

    await scanTicket(trx, site, by.id, { ticketId, eventId, scanId, sessionId });

    const due =
      ticket.priceMinor > 0 ? ` ${t('Collect {price}.', { price: wordPrice(ticket) })}` : '';
    return { ticketId, message: t('{name} is checked in.', { name: holderName }) + due };
  });
}
