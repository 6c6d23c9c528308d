import { newId } from '../../core/database/new-id';
import type { Actor } from '../../core/http/callers';
import { record } from '../../core/journal/record';
import { getEvent } from '../events/find-events';
import { queueMails } from '../../core/mail/queue-mail';
import type { Site } from '../../core/site';
import { findAudience, type Audience } from './audience';
import { eventMessageMail } from './event-message-mail';
import type { EventMessageRow } from './tables';

/** Queues one mail for each of an audience who takes messages, and says how many that is. */
export function messageAttendees(
  site: Site,
  by: Actor,
  eventId: string,
  { subject, message, ...audience }: Audience & Pick<EventMessageRow, 'subject' | 'message'>,
): Promise<number> {
  return site.db.write(async (trx) => {
    const event = await getEvent(trx, eventId);
    const people = await findAudience(trx, event, audience);
    await record(trx, site, 'event.messageSent', {
      by,
      subject: { id: eventId, name: event.title },
      changes: [{ field: 'recipients', to: String(people.size) }],
    });
    if (people.size === 0) return 0;
    const messageId = newId();
    await trx
      .insertInto('eventMessages')
      .values({
        id: messageId,
        eventId,
        senderId: by.id,
        subject,
        message,
        audience: JSON.stringify(audience),
        sentTo: people.size,
        createdAt: site.now(),
      })
      .execute();
    const mails = [...people].map(([to, person]) => ({ to, payload: { ...person, messageId } }));
    await queueMails(trx, site, eventMessageMail, mails, { id: messageId, name: subject });
    return people.size;
  });
}
