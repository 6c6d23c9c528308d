import { t } from '@foyer-club/shared/rules';
import { readClub } from '../../core/club/read-club';
import type { Mail, MailKind } from '../../core/mail/mail';
import type { Site } from '../../core/site';
import { findEvent } from '../events/find-events';
import { eventDetails } from '../events/mail-details';
import { lineClosesAt } from '../events/registration-state';
import type { EventRow } from '../events/tables';
import { findTicketOf } from '../tickets/find-tickets';
import { findPosition } from './find-places';

type Place = { eventId: string; userId: string };

async function about(site: Site, event: EventRow): Promise<Pick<Mail, 'details' | 'action'>> {
  return {
    details: eventDetails(event, (await readClub(site)).timeZone),
    action: { label: t('See other events'), url: `${site.settings.PUBLIC_URL}/#events` },
  };
}

export const lineClosedMail: MailKind<Place> = {
  name: 'waitlist-closed',
  async compose(site, { eventId, userId }) {
    const event = await findEvent(site.db.read, eventId);
    if (!event || lineClosesAt(event) > site.now()) return undefined;
    if (!(await findPosition(site.db.read, userId, eventId))) return undefined;
    return {
      subject: t('The waitlist has closed: {title}', { title: event.title }),
      heading: t('No seat came free'),
      paragraphs: [
        t(
          'We are sorry: the waitlist for this event has closed, and you have no ticket. If the organisers reopen it, you keep your place.',
        ),
      ],
      ...(await about(site, event)),
    };
  },
};

export const removedFromLineMail: MailKind<Place> = {
  name: 'waitlist-removed',
  async compose(site, { eventId, userId }) {
    const db = site.db.read;
    const event = await findEvent(db, eventId);
    // A late retry must not contradict a place or a ticket that they have taken since.
    const isBack =
      (await findPosition(db, userId, eventId)) ?? (await findTicketOf(db, userId, eventId));
    if (!event || isBack) return undefined;
    return {
      subject: t('Removed from the waitlist: {title}', { title: event.title }),
      heading: t('You are no longer on the waitlist'),
      paragraphs: [
        t('An organiser took you off the waitlist for this event, so you have no ticket.'),
      ],
      ...(await about(site, event)),
    };
  },
};

export const WAITLIST_MAILS = [lineClosedMail, removedFromLineMail];
