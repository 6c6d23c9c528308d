import type { Transaction } from '../../core/database/open-database';
import { nameAccount, type Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { queueMail } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { lockEvent } from '../events/find-events';
import type { EventRow } from '../events/tables';
import { leaveLine } from './leave-line';
import { removedFromLineMail } from './mails';
import { getWaiter, type Waiter } from './waiters';

/** Takes somebody out of a locked event's line and, unless the event is over, tells them. */
export async function takeOutOfLine(
  trx: Transaction,
  site: Site,
  by: Named,
  event: EventRow,
  { eventId, userId, name, email }: Waiter,
): Promise<void> {
  await leaveLine(trx, eventId, [userId]);
  await record(trx, site, 'waitlist.personRemoved', {
    by,
    subject: { id: eventId, name: event.title },
    person: nameAccount({ id: userId, name, email }),
  });
  if (event.endsAt <= site.now()) return;
  await queueMail(trx, site, removedFromLineMail, email, { eventId, userId });
}

export function removeWaiter(
  site: Site,
  by: Named,
  eventId: string,
  userId: string,
): Promise<void> {
  return site.db.write(async (trx) => {
    const event = await lockEvent(trx, site, eventId);
    await takeOutOfLine(trx, site, by, event, await getWaiter(trx, eventId, userId));
  });
}
