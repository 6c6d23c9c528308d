import { t } from '@foyer-club/shared/rules';
import { unsubscribeLinks } from '../../accounts/subscriptions/subscriptions';
import { findUser, findUserByEmail } from '../../accounts/users/find-user';
import { readClub } from '../../core/club/read-club';
import type { MailKind } from '../../core/mail/mail';
import { findEvent } from '../events/find-events';
import { isDraft } from '../events/visibility';
import { eventDetails } from '../events/mail-details';

export const eventInvitationMail: MailKind<{ eventId: string; senderId: string }> = {
  name: 'event-invitation',
  urgency: 'bulk',

  async compose(site, { eventId, senderId }, to) {
    const db = site.db.read;
    const event = await findEvent(db, eventId);
    if (!event || event.endsAt <= site.now() || isDraft(event, site.now())) return undefined;
    const account = await findUserByEmail(db, to);
    const unsubscribe = account && (await unsubscribeLinks(site, account.id));
    if (account && !unsubscribe) return undefined;
    const sender = await findUser(db, senderId);
    const club = await readClub(site);

    return {
      subject: t('You are invited: {title}', { title: event.title }),
      replyTo: sender && { name: sender.name, address: sender.email },
      heading: t('You are invited'),
      paragraphs: [
        t('{name} invites you to this event. Register on its page to get a ticket.', {
          name: sender?.name ?? club.name,
        }),
      ],
      details: eventDetails(event, club.timeZone),
      action: { label: t('View the event'), url: `${site.settings.PUBLIC_URL}/events/${eventId}` },
      footnote: t('No seat is kept for you. If you are not interested, ignore this mail.'),
      unsubscribe,
    };
  },
};
