import { t, toWallTime } from '@foyer-club/shared/rules';
import { readClub } from '../../core/club/read-club';
import { eventDetails } from '../events/mail-details';
import type { MailKind } from '../../core/mail/mail';
import { findTicket } from '../tickets/find-tickets';
import { howToAttend, ticketImage, withTicketLink } from '../tickets/ticket-mail-parts';
import { unsubscribeLinks } from '../../accounts/subscriptions/subscriptions';

/** An instant's date in the club's zone, in a form that sorts: `2027-03-01`. */
export const dayOf = (instant: number, timeZone: string): string =>
  toWallTime(instant, timeZone).slice(0, 10);

export const reminderMail: MailKind<{ ticketId: string; day: string }> = {
  name: 'reminder',
  urgency: 'notice',

  async compose(site, { ticketId, day }) {
    const ticket = await findTicket(site.db.read, 'id', ticketId);
    if (!ticket || ticket.startsAt <= site.now()) return undefined;
    const { timeZone } = await readClub(site);
    const isPostponed = dayOf(ticket.startsAt, timeZone) > day;
    const unsubscribe = await unsubscribeLinks(site, ticket.userId);
    if (isPostponed || !unsubscribe) return undefined;

    return {
      subject: t('Reminder: {title}', { title: ticket.title }),
      heading: t('See you soon'),
      paragraphs: [
        t('Hello {name},', { name: ticket.holderName }),
        [t('An event that you registered for starts within a day.'), howToAttend(ticket)].join(' '),
      ],
      image: ticket.eventType === 'online' ? undefined : await ticketImage(ticket),
      ...withTicketLink(site, ticket, eventDetails(ticket, timeZone)),
      footnote: t(
        'If you can no longer come, please cancel your ticket in My Tickets, so that somebody else can have your seat.',
      ),
      unsubscribe,
    };
  },
};
