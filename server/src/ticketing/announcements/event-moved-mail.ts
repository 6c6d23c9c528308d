import { t } from '@foyer-club/shared/rules';
import type { Reader } from '../../core/database/open-database';
import type { MailKind } from '../../core/mail/mail';
import { pendingApplicationsTo } from '../applications/find-applications';
import { getEvent } from '../events/find-events';
import { peopleInLine } from '../waitlist/waiters';
import { type Change, tellOfChange } from './event-changed-mail';

type Move = Change & { eventId: string; userId: string; hadApplied?: boolean };

function findUnseated(
  db: Reader,
  { eventId, userId, hadApplied }: Move,
): Promise<{ name: string } | undefined> {
  return hadApplied
    ? pendingApplicationsTo(db, eventId).where('userId', '=', userId).executeTakeFirst()
    : peopleInLine(db, eventId).where('userId', '=', userId).executeTakeFirst();
}

/** For the waitlist and applicants. Whoever has a seat by now learns the details from their ticket. */
export const eventMovedMail: MailKind<Move> = {
  name: 'event-moved',

  async compose(site, change) {
    const person = await findUnseated(site.db.read, change);
    if (!person) return undefined;
    const event = await getEvent(site.db.read, change.eventId);

    return {
      ...(await tellOfChange(site, event, change, [
        t('Hello {name},', { name: person.name }),
        change.hadApplied
          ? t('An event that you applied to has changed.')
          : t('An event whose waitlist you joined has changed.'),
      ])),
      action: { label: t('Open My Tickets'), url: `${site.settings.PUBLIC_URL}/myTickets` },
      footnote: change.hadApplied
        ? t('Your application still stands. If you can no longer come, please withdraw it.')
        : t('You keep your place in line. If you can no longer come, please leave the waitlist.'),
    };
  },
};
