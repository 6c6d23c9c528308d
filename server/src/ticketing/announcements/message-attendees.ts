import { newId } from '../../core/database/new-id';
import { getEvent } from '../events/find-events';
import { queueMails } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { eventMessageMail } from './event-message-mail';
import { subscribedHoldersOf } from './holders';
import type { EventMessageRow } from './tables';

/** Queues one mail for each holder who takes messages, and says how many that is. */
export function messageAttendees(
  site: Site,
  eventId: string,
  message: Pick<EventMessageRow, 'senderId' | 'subject' | 'message'>,
): Promise<number> {
  return site.db.write(async (trx) => {
    await getEvent(trx, eventId);
    const holders = await subscribedHoldersOf(trx, eventId).execute();
    if (holders.length === 0) return 0;
    const messageId = newId();
    await trx
      .insertInto('eventMessages')
      .values({ ...message, id: messageId, createdAt: site.now() })
      .execute();
    const mails = holders.map(({ email, ticketId }) => ({
      to: email,
      payload: { ticketId, messageId },
    }));
    await queueMails(trx, site, eventMessageMail, mails);
    return holders.length;
  });
}
