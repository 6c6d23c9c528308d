import type { Mail } from '../../core/mail/mail';
import type { Site } from '../../core/site';
import { drawQrCode } from './draw-qr-code';
import type { TicketView } from './find-tickets';

export function howToAttend({ eventType, meetingLink, priceMinor }: TicketView): string {
  if (eventType === 'online') {
    return meetingLink
      ? 'Use the link below to join when the event starts.'
      : 'The meeting link will be on the event’s page once the organisers add it.';
  }
  return priceMinor > 0 ? 'Show this code and pay at the door.' : 'Show this code at the door.';
}

export async function ticketImage(ticket: TicketView): Promise<Mail['image']> {
  return {
    alt: 'Your ticket’s QR code',
    filename: 'ticket.png',
    contentType: 'image/png',
    content: await drawQrCode(ticket),
  };
}

export function ticketAction(site: Site, { meetingLink }: TicketView): Mail['action'] {
  return meetingLink
    ? { label: 'Join the meeting', url: meetingLink }
    : { label: 'Open My Tickets', url: `${site.settings.PUBLIC_URL}/myTickets` };
}
