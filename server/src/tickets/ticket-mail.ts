import { formatPrice, toMajorUnits } from '@foyer-club/shared/rules';
import { readClub } from '../club/read-club';
import { eventDetails } from '../events/mail-details';
import type { MailKind } from '../mail/mail';
import { drawQrCode } from './draw-qr-code';
import { findTicket, type TicketView } from './find-tickets';

function howToAttend({ eventType, meetingLink, priceMinor }: TicketView): string {
  if (eventType === 'online') {
    return meetingLink
      ? 'Use the link below to join when the event starts.'
      : 'The meeting link will be on the event’s page once the organisers add it.';
  }
  return priceMinor > 0 ? 'Show this code and pay at the door.' : 'Show this code at the door.';
}

export const ticketMail: MailKind<{ ticketId: string }> = {
  name: 'ticket',

  async compose(site, { ticketId }) {
    const ticket = await findTicket(site.db.read, 'id', ticketId);
    if (!ticket) return undefined;
    const { timeZone } = await readClub(site);
    const price = formatPrice(toMajorUnits(ticket.priceMinor, ticket.currency), ticket.currency);

    return {
      subject: `Your ticket: ${ticket.title}`,
      heading: 'You are registered',
      paragraphs: [`Hello ${ticket.holderName},`, howToAttend(ticket)],
      image: {
        alt: 'Your ticket’s QR code',
        filename: 'ticket.png',
        contentType: 'image/png',
        content: await drawQrCode(ticket),
      },
      details: [...eventDetails(ticket, timeZone), { label: 'Price', value: price }],
      action: ticket.meetingLink
        ? { label: 'Join the meeting', url: ticket.meetingLink }
        : { label: 'Open My Tickets', url: `${site.settings.PUBLIC_URL}/myTickets` },
      footnote: 'This ticket is for you alone, so please do not forward this mail.',
    };
  },
};
