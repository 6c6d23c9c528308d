import { t } from '@foyer-club/shared/rules';
import { readClub } from '../../core/club/read-club';
import { eventDetails } from '../events/mail-details';
import type { MailKind } from '../../core/mail/mail';
import { unsubscribeLinks } from '../../accounts/subscriptions/subscriptions';
import type { Reader } from '../../core/database/open-database';
import type { Addressee } from './audience';

const REASONS = {
  holders: () => t('The organisers wrote to you because you have a ticket to this event.'),
  waiting: () => t('The organisers wrote to you because you are on this event’s waitlist.'),
  applicants: () => t('The organisers wrote to you because you applied to this event.'),
};

// Even a void ticket: a message that explains a cancellation is followed by the event's deletion.
const findHolder = (
  db: Reader,
  ticketId: string,
): Promise<{ userId: string | null; eventId: string } | undefined> =>
  db
    .selectFrom('tickets')
    .select(['userId', 'eventId'])
    .where('id', '=', ticketId)
    .executeTakeFirst();

export const eventMessageMail: MailKind<Addressee & { messageId: string }> = {
  name: 'attendee-message',
  urgency: 'notice',

  async compose(site, payload) {
    const db = site.db.read;
    const { subject, message, eventId, name, email } = await db
      .selectFrom('eventMessages')
      .leftJoin('users', 'users.id', 'eventMessages.senderId')
      .select(['subject', 'message', 'eventId', 'users.name', 'users.email'])
      .where('eventMessages.id', '=', payload.messageId)
      .executeTakeFirstOrThrow();
    const person =
      'ticketId' in payload ? await findHolder(db, payload.ticketId) : { ...payload, eventId };
    const unsubscribe = person && (await unsubscribeLinks(site, person.userId));
    if (!person || !unsubscribe) return undefined;
    const event = await db
      .selectFrom('events')
      .selectAll()
      .where('id', '=', person.eventId)
      .executeTakeFirstOrThrow();
    const { timeZone } = await readClub(site);

    return {
      subject,
      replyTo: email ? { name: name ?? '', address: email } : undefined,
      heading: subject,
      paragraphs: message.split(/(?:\r?\n){2,}/),
      hasLinks: true,
      details: eventDetails(event, timeZone),
      action: {
        label: t('View the event'),
        url: `${site.settings.PUBLIC_URL}/events/${event.id}`,
      },
      footnote: REASONS['as' in payload ? payload.as : 'holders'](),
      unsubscribe,
    };
  },
};
