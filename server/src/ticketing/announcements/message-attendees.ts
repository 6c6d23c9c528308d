import { newId } from '../../core/database/new-id';
import type { Actor } from '../../core/http/callers';
import { record } from '../../core/journal/record';
import { getEvent } from '../events/find-events';
import { queueMails } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { eventMessageMail } from './event-message-mail';
import { subscribedHoldersOf } from './holders';
import type { EventMessageRow } from './tables';

/** Queues one mail for each holder who takes messages, and says how many that is. */
export function messageAttendees(
  site: Site,
  by: Actor,
  eventId: string,
  message: Pick<EventMessageRow, 'subject' | 'message'>,
): Promise<number> {
  return site.db.write(async (trx) => {
    const { title } = await getEvent(trx, eventId);
    const holders = await subscribedHoldersOf(trx, eventId).execute();
    await record(trx, site, 'event.messageSent', {
      by,
      subject: { id: eventId, name: title },
      changes: [{ field: 'recipients', to: String(holders.length) }],
    });
    if (holders.length === 0) return 0;
    const messageId = newId();
    await trx
      .insertInto('eventMessages')
      .values({ ...message, id: messageId, senderId: by.id, createdAt: site.now() })
      .execute();
    const mails = holders.map(({ email, ticketId }) => ({
      to: email,
      payload: { ticketId, messageId },
    }));
    await queueMails(trx, site, eventMessageMail, mails, { id: messageId, name: message.subject });
    return holders.length;
  });
}
