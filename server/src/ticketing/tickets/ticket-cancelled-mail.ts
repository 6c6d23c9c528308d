import { t } from '@foyer-club/shared/rules';
import { writeInvite } from '../calendar/write-invite';
import { readClub } from '../../core/club/read-club';
import { eventDetails } from '../events/mail-details';
import type { MailKind } from '../../core/mail/mail';
import { findTicketOf } from './find-tickets';

export const ticketCancelledMail: MailKind<{ ticketId: string }> = {
  name: 'ticket-cancelled',

  async compose(site, { ticketId }, to) {
    const event = await site.db.read
      .selectFrom('tickets')
      .innerJoin('events', 'events.id', 'tickets.eventId')
      .selectAll('events')
      .select('tickets.userId')
      .where('tickets.id', '=', ticketId)
      .executeTakeFirst();
    // A late retry must not contradict a ticket that the same person has taken since.
    if (!event?.userId || (await findTicketOf(site.db.read, event.userId, event.id)))
      return undefined;
    const { timeZone } = await readClub(site);

    return {
      subject: t('Ticket cancelled: {title}', { title: event.title }),
      heading: t('Your ticket is cancelled'),
      paragraphs: [
        t(
          'Your ticket to this event is no longer valid. If you did not cancel it yourself, an organiser did.',
        ),
      ],
      details: eventDetails(event, timeZone),
      action: { label: t('See other events'), url: `${site.settings.PUBLIC_URL}/#events` },
      invite: await writeInvite(site, event, to, 'CANCEL'),
    };
  },
};
