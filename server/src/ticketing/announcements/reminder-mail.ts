import { formatTime, t } from '@foyer-club/shared/rules';
import { readClub } from '../../core/club/read-club';
import { getEvent } from '../events/find-events';
import { eventDetails } from '../events/mail-details';
import { sessionsOf, type Session } from '../events/sessions';
import type { EventRow } from '../events/tables';
import type { MailKind } from '../../core/mail/mail';
import { findTicket } from '../tickets/find-tickets';
import { howToAttend, ticketImage, withTicketLink } from '../tickets/ticket-mail-parts';
import { unsubscribeLinks } from '../../accounts/subscriptions/subscriptions';
import { dayOf } from './event-days';

/** What is still to start of the day that a reminder was queued for. */
function comingOn(
  event: EventRow,
  day: string,
  now: number,
  timeZone: string,
): Pick<Session, 'name' | 'startsAt' | 'endsAt'>[] {
  const sessions = sessionsOf(event);
  const coming =
    sessions.length > 0
      ? sessions.filter(({ startsAt }) => dayOf(startsAt, timeZone) === day)
      : [{ ...event, name: '' }].filter(({ startsAt }) => dayOf(startsAt, timeZone) <= day);
  return coming.filter(({ startsAt }) => startsAt > now);
}

export const reminderMail: MailKind<{ ticketId: string; day: string }> = {
  name: 'reminder',
  urgency: 'notice',

  async compose(site, { ticketId, day }) {
    const ticket = await findTicket(site.db.read, 'id', ticketId);
    if (!ticket) return undefined;
    const { timeZone } = await readClub(site);
    const event = await getEvent(site.db.read, ticket.eventId);
    const coming = comingOn(event, day, site.now(), timeZone);
    const [first] = coming;
    const unsubscribe = await unsubscribeLinks(site, ticket.userId);
    if (!first || !unsubscribe) return undefined;
    const { title, eventType, location } = event;
    const details = [
      ...eventDetails(
        { title, eventType, location, startsAt: first.startsAt, endsAt: first.endsAt },
        timeZone,
      ),
      ...coming.flatMap(({ name, startsAt }) =>
        name ? { label: name, value: formatTime(startsAt, timeZone) } : [],
      ),
    ];
    const news = first.name
      ? t('“{name}” starts within a day.', { name: first.name })
      : t('An event that you registered for starts within a day.');

    return {
      subject: t('Reminder: {title}', { title: ticket.title }),
      heading: t('See you soon'),
      paragraphs: [
        t('Hello {name},', { name: ticket.holderName }),
        [news, howToAttend(ticket)].join(' '),
      ],
      image: ticket.eventType === 'online' ? undefined : await ticketImage(ticket),
      ...withTicketLink(site, ticket, details),
      footnote: t(
        'If you can no longer come, please cancel your ticket in My Tickets, so that somebody else can have your seat.',
      ),
      unsubscribe,
    };
  },
};
