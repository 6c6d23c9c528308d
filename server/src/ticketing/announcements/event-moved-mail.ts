import { readClub } from '../../core/club/read-club';
import type { MailKind } from '../../core/mail/mail';
import { getEvent } from '../events/find-events';
import { eventDetails } from '../events/mail-details';
import { peopleInLine } from '../waitlist/waiters';
import { describeChange, whatChanged, type Change } from './event-changed-mail';

/** For the waitlist. Whoever has a seat by now learns the details from their ticket. */
export const eventMovedMail: MailKind<Change & { eventId: string; userId: string }> = {
  name: 'event-moved',

  async compose(site, change) {
    const person = await peopleInLine(site.db.read, change.eventId)
      .where('userId', '=', change.userId)
      .executeTakeFirst();
    if (!person) return undefined;
    const event = await getEvent(site.db.read, change.eventId);
    const { timeZone } = await readClub(site);
    const what = whatChanged(change);

    return {
      subject: `New ${what}: ${event.title}`,
      heading: `This event has a new ${what}`,
      paragraphs: [
        `Hello ${person.name},`,
        'An event whose waitlist you joined has changed.',
        ...describeChange(change, event, timeZone),
      ],
      details: eventDetails(event, timeZone),
      action: { label: 'Open My Tickets', url: `${site.settings.PUBLIC_URL}/myTickets` },
      footnote:
        'You keep your place in line. If you can no longer come, please leave the waitlist.',
    };
  },
};
