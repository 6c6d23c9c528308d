import { t } from '@foyer-club/shared/rules';
import { readClub } from '../../core/club/read-club';
import { eventDetails } from '../events/mail-details';
import type { MailKind } from '../../core/mail/mail';
import { unsubscribeLinks } from '../../accounts/subscriptions/subscriptions';

export const eventMessageMail: MailKind<{ ticketId: string; messageId: string }> = {
  name: 'attendee-message',
  urgency: 'notice',

  async compose(site, { ticketId, messageId }) {
    // Even a void ticket: a message that explains a cancellation is followed by the event's deletion.
    const ticket = await site.db.read
      .selectFrom('tickets')
      .innerJoin('events', 'events.id', 'tickets.eventId')
      .selectAll('events')
      .select(['tickets.userId', 'tickets.eventId'])
      .where('tickets.id', '=', ticketId)
      .executeTakeFirst();
    const unsubscribe = ticket && (await unsubscribeLinks(site, ticket.userId));
    if (!ticket || !unsubscribe) return undefined;
    const { subject, message, name, email } = await site.db.read
      .selectFrom('eventMessages')
      .leftJoin('users', 'users.id', 'eventMessages.senderId')
      .select(['eventMessages.subject', 'eventMessages.message', 'users.name', 'users.email'])
      .where('eventMessages.id', '=', messageId)
      .executeTakeFirstOrThrow();
    const { timeZone } = await readClub(site);

    return {
      subject,
      replyTo: email ? { name: name ?? '', address: email } : undefined,
      heading: subject,
      paragraphs: message.split(/(?:\r?\n){2,}/),
      hasLinks: true,
      details: eventDetails(ticket, timeZone),
      action: {
        label: t('View the event'),
        url: `${site.settings.PUBLIC_URL}/events/${ticket.eventId}`,
      },
      footnote: t('The organisers wrote to you because you have a ticket to this event.'),
      unsubscribe,
    };
  },
};
