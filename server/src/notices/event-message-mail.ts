import { readClub } from '../club/read-club';
import { eventDetails } from '../events/mail-details';
import type { MailKind } from '../mail/mail';
import { findTicket } from '../tickets/find-tickets';
import { unsubscribeLinks } from './subscriptions';

export const eventMessageMail: MailKind<{ ticketId: string; messageId: string }> = {
  name: 'attendee-message',

  async compose(site, { ticketId, messageId }) {
    const ticket = await findTicket(site.db.read, 'id', ticketId);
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
      details: eventDetails(ticket, timeZone),
      action: {
        label: 'View the event',
        url: `${site.settings.PUBLIC_URL}/events/${ticket.eventId}`,
      },
      footnote: 'The organisers wrote to you because you have a ticket to this event.',
      unsubscribe,
    };
  },
};
