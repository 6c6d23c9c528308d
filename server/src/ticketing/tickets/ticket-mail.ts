import { t } from '@foyer-club/shared/rules';
import { writeInvite } from '../calendar/write-invite';
import { readClub } from '../../core/club/read-club';
import { getEvent } from '../events/find-events';
import { eventDetails } from '../events/mail-details';
import type { MailAttachment, MailKind } from '../../core/mail/mail';
import type { Site } from '../../core/site';
import { findApplicationsOf } from '../applications/find-applications';
import { hostsWords } from '../applications/mails';
import { wordPrice } from './agreed-price';
import { typeNameOf } from './choose-type';
import { drawQrCode } from './draw-qr-code';
import { findGuests, findTicket, type TicketView } from './find-tickets';
import { ticketLink } from './ticket-link';
import { howToAttend, ticketImage, withTicketLink } from './ticket-mail-parts';

const seatCameFree = (): string =>
  t(
    'You were first on the waitlist, so this ticket is yours. If you can no longer come, please cancel it in My Tickets, and it goes to the next in line.',
  );

function headingOf({ source }: TicketView): string {
  if (source === 'waitlist') return t('A seat came free for you');
  if (source === 'application') return t('Your application is approved');
  return source === 'added' ? t('The organisers have registered you') : t('You are registered');
}

async function whyTheyHaveIt(
  site: Site,
  { source, userId, eventId }: TicketView,
): Promise<string[]> {
  if (source === 'waitlist') return [seatCameFree()];
  if (source !== 'application' || !userId) return [];
  const [application] = await findApplicationsOf(site.db.read, [userId], eventId);
  return hostsWords(application?.message);
}

const aboutGuests = (): string =>
  t('Each guest has a ticket of their own, attached and linked below. Pass theirs on to them.');

async function guestImage(guest: TicketView, index: number): Promise<MailAttachment> {
  const name = guest.holderName.replace(/[^\p{L}\p{N}]+/gu, '-');
  const content = await drawQrCode(guest);
  return { filename: `${index + 1}-${name}.png`, contentType: 'image/png', content };
}

export const ticketMail: MailKind<{ ticketId: string; guestsChanged?: boolean }> = {
  name: 'ticket',

  async compose(site, { ticketId, guestsChanged }, to) {
    const ticket = await findTicket(site.db.read, 'id', ticketId);
    if (!ticket) return undefined;
    const event = await getEvent(site.db.read, ticket.eventId);
    const guests = await findGuests(site.db.read, ticketId);
    const typeName = typeNameOf(ticket);
    const { timeZone } = await readClub(site);

    return {
      subject: t('Your ticket: {title}', { title: ticket.title }),
      heading: guestsChanged ? t('Your guests have changed') : headingOf(ticket),
      paragraphs: [
        t('Hello {name},', { name: ticket.holderName }),
        ...(guestsChanged ? [] : await whyTheyHaveIt(site, ticket)),
        howToAttend(ticket),
        ...(guests.length > 0 ? [aboutGuests()] : []),
        ...(guests.length === 0 && guestsChanged ? [t('You have no guests now.')] : []),
      ],
      image: await ticketImage(ticket),
      attachments: await Promise.all(guests.map(guestImage)),
      ...withTicketLink(site, ticket, [
        ...eventDetails(event, timeZone),
        ...(typeName ? [{ label: t('Ticket type'), value: typeName }] : []),
        { label: t('Price'), value: wordPrice(ticket) },
        ...guests.flatMap((guest) => [
          { label: t('Guest'), value: `${guest.holderName} (${wordPrice(guest)})` },
          { label: t('Their ticket'), value: ticketLink(site, guest.id), hasLinks: true },
        ]),
      ]),
      footnote: t('This ticket is for you alone, so please do not forward this mail.'),
      invite: await writeInvite(site, event, to, 'PUBLISH'),
    };
  },
};
