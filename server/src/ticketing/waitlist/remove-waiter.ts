import { nameAccount, type Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import { queueMail } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { lockEvent } from '../events/find-events';
import { leaveLine } from './leave-line';
import { removedFromLineMail } from './mails';
import { getWaiter } from './waiters';

/** Takes somebody out of a line and, unless the event is over, tells them. */
export function removeWaiter(
  site: Site,
  by: Named,
  eventId: string,
  userId: string,
): Promise<void> {
  return site.db.write(async (trx) => {
    const event = await lockEvent(trx, site, eventId);
    const { name, email } = await getWaiter(trx, eventId, userId);
    await leaveLine(trx, eventId, [userId]);
    await record(trx, site, 'waitlist.personRemoved', {
      by,
      subject: { id: eventId, name: event.title },
      person: nameAccount({ id: userId, name, email }),
    });
    if (event.endsAt <= site.now()) return;
    await queueMail(trx, site, removedFromLineMail, email, { eventId, userId });
  });
}
