import { t } from '@foyer-club/shared/rules';
import type { Mail } from '../../core/mail/mail';
import type { Site } from '../../core/site';
import { drawQrCode } from './draw-qr-code';
import type { TicketView } from './find-tickets';
import { ticketLink } from './ticket-link';

export function howToAttend({ eventType, meetingLink, priceMinor }: TicketView): string {
  if (eventType === 'online') {
    return meetingLink
      ? t('Use the link below to join when the event starts.')
      : t('The meeting link will be on the event’s page once the organisers add it.');
  }
  return priceMinor > 0
    ? t('Show this code and pay at the door.')
    : t('Show this code at the door.');
}

export async function ticketImage(ticket: TicketView): Promise<Mail['image']> {
  return {
    alt: t('Your ticket’s QR code'),
    filename: 'ticket.png',
    contentType: 'image/png',
    content: await drawQrCode(ticket),
  };
}

/** A mail's button, and its `details` with the ticket's link if the button is a meeting's. */
export function withTicketLink(
  site: Site,
  { id, meetingLink }: TicketView,
  details: Mail['details'] = [],
): Pick<Mail, 'action' | 'details'> {
  const url = ticketLink(site, id);
  if (!meetingLink) return { details, action: { label: t('Open Your Ticket'), url } };
  return {
    details: [...details, { label: t('Your ticket'), value: url, hasLinks: true }],
    action: { label: t('Join the meeting'), url: meetingLink },
  };
}
