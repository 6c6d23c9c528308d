import { t } from '@foyer-club/shared/rules';
import { writeInvite } from '../calendar/write-invite';
import { readClub } from '../../core/club/read-club';
import { getEvent } from '../events/find-events';
import { eventDetails } from '../events/mail-details';
import type { MailKind } from '../../core/mail/mail';
import { wordPrice } from './agreed-price';
import { findTicket } from './find-tickets';
import { howToAttend, ticketImage, withTicketLink } from './ticket-mail-parts';

const seatCameFree = (): string =>
  t(
    'You were first on the waitlist, so this ticket is yours. If you can no longer come, please cancel it in My Tickets, and it goes to the next in line.',
  );

export const ticketMail: MailKind<{ ticketId: string; fromWaitlist?: boolean }> = {
  name: 'ticket',

  async compose(site, { ticketId, fromWaitlist }, to) {
    const ticket = await findTicket(site.db.read, 'id', ticketId);
    if (!ticket) return undefined;
    const event = await getEvent(site.db.read, ticket.eventId);
    const { timeZone } = await readClub(site);

    return {
      subject: t('Your ticket: {title}', { title: ticket.title }),
      heading: fromWaitlist ? t('A seat came free for you') : t('You are registered'),
      paragraphs: [
        t('Hello {name},', { name: ticket.holderName }),
        ...(fromWaitlist ? [seatCameFree()] : []),
        howToAttend(ticket),
      ],
      image: await ticketImage(ticket),
      ...withTicketLink(site, ticket, [
        ...eventDetails(ticket, timeZone),
        { label: t('Price'), value: wordPrice(ticket) },
      ]),
      footnote: t('This ticket is for you alone, so please do not forward this mail.'),
      invite: await writeInvite(site, event, to, 'PUBLISH'),
    };
  },
};
