import { shortPath } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { readClub } from '../../core/club/read-club';
import type { Mail, MailKind } from '../../core/mail/mail';
import type { Site } from '../../core/site';
import { findEvent } from '../events/find-events';
import { eventDetails } from '../events/mail-details';
import type { EventRow } from '../events/tables';
import { findPosition } from '../waitlist/find-places';
import { findApplication } from './find-applications';
import type { ApplicationRow, ApplicationStatus } from './tables';

/** Undefined once it stands otherwise, so that a late mail contradicts nothing. */
async function findStanding(
  { db }: Site,
  id: string,
  status: ApplicationStatus,
): Promise<{ application: ApplicationRow; event: EventRow } | undefined> {
  const application = await findApplication(db.read, id);
  if (application?.status !== status) return undefined;
  const event = await findEvent(db.read, application.eventId);
  return event && { application, event };
}

async function about(site: Site, event: EventRow): Promise<Pick<Mail, 'details' | 'action'>> {
  return {
    details: eventDetails(event, (await readClub(site)).timeZone),
    action: { label: t('Open the event'), url: site.settings.PUBLIC_URL + shortPath(event.slug) },
  };
}

/** The paragraphs that pass on what a host wrote with a decision. */
export const hostsWords = (message = ''): string[] =>
  message ? [t('The organisers write:'), message] : [];

export const applicationReceivedMail: MailKind<{ applicationId: string }> = {
  name: 'application-received',
  async compose(site, { applicationId }) {
    const { event } = (await findStanding(site, applicationId, 'pending')) ?? {};
    if (!event) return undefined;
    return {
      subject: t('Application received: {title}', { title: event.title }),
      heading: t('We have your application'),
      paragraphs: [
        t('You have no ticket yet. We will write again when the organisers have decided.'),
      ],
      ...(await about(site, event)),
    };
  },
};

export const applicationDeclinedMail: MailKind<{ applicationId: string }> = {
  name: 'application-declined',
  async compose(site, { applicationId }) {
    const standing = await findStanding(site, applicationId, 'declined');
    if (!standing) return undefined;
    const { application, event } = standing;
    return {
      subject: t('About your application: {title}', { title: event.title }),
      heading: t('Your application was not approved'),
      paragraphs: [
        t(
          'Thank you for applying. We are sorry: the organisers cannot offer you a seat this time.',
        ),
        ...hostsWords(application.message),
      ],
      hasLinks: true,
      ...(await about(site, event)),
    };
  },
};

export const applicationInLineMail: MailKind<{ eventId: string; userId: string }> = {
  name: 'application-in-line',
  async compose(site, { eventId, userId }) {
    const event = await findEvent(site.db.read, eventId);
    const position = await findPosition(site.db.read, userId, eventId);
    if (!event || !position) return undefined;
    return {
      subject: t('You are on the waitlist: {title}', { title: event.title }),
      heading: t('You are number {position} on the waitlist.', { position }),
      paragraphs: [
        t(
          'The ticket that you applied for no longer needs approval, and its seats went to those who applied first. Your place on the waitlist is for you alone, without guests.',
        ),
      ],
      ...(await about(site, event)),
    };
  },
};

export const APPLICATION_MAILS = [
  applicationReceivedMail,
  applicationDeclinedMail,
  applicationInLineMail,
];
