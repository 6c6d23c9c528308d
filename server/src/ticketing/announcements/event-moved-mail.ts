import { t } from '@foyer-club/shared/rules';
import type { MailKind } from '../../core/mail/mail';
import { getEvent } from '../events/find-events';
import { peopleInLine } from '../waitlist/waiters';
import { type Change, tellOfChange } from './event-changed-mail';

/** For the waitlist. Whoever has a seat by now learns the details from their ticket. */
export const eventMovedMail: MailKind<Change & { eventId: string; userId: string }> = {
  name: 'event-moved',

  async compose(site, change) {
    const person = await peopleInLine(site.db.read, change.eventId)
      .where('userId', '=', change.userId)
      .executeTakeFirst();
    if (!person) return undefined;
    const event = await getEvent(site.db.read, change.eventId);

    return {
      ...(await tellOfChange(site, event, change, [
        t('Hello {name},', { name: person.name }),
        t('An event whose waitlist you joined has changed.'),
      ])),
      action: { label: t('Open My Tickets'), url: `${site.settings.PUBLIC_URL}/myTickets` },
      footnote: t(
        'You keep your place in line. If you can no longer come, please leave the waitlist.',
      ),
    };
  },
};
