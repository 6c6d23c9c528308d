import { formatDateTime } from '@foyer-club/shared/rules';
import { writeInvite } from '../calendar/write-invite';
import { readClub } from '../../core/club/read-club';
import { getEvent } from '../events/find-events';
import { eventDetails } from '../events/mail-details';
import type { EventRow } from '../events/tables';
import type { MailKind, Mail } from '../../core/mail/mail';
import type { Site } from '../../core/site';
import { findTicket } from '../tickets/find-tickets';
import { ticketAction } from '../tickets/ticket-mail-parts';

type TimeAndPlace = Pick<EventRow, 'startsAt' | 'endsAt' | 'eventType' | 'location'>;

export interface Change {
  newTime: boolean;
  newPlace: boolean;
  was: TimeAndPlace;
}

/** `time`, `place`, or `time and place`. */
const whatChanged = ({ newTime, newPlace }: Change): string =>
  [newTime && 'time', newPlace && 'place'].filter(Boolean).join(' and ');

function describeChange({ was, newPlace }: Change, now: TimeAndPlace, timeZone: string): string[] {
  const at = (instant: number): string => formatDateTime(instant, timeZone);
  const place = ({ eventType, location }: TimeAndPlace): string =>
    eventType === 'online' ? 'online' : `at ${location || 'a venue to be announced'}`;
  const sentences = [];
  if (was.startsAt !== now.startsAt) {
    sentences.push(`It now starts on ${at(now.startsAt)}, instead of ${at(was.startsAt)}.`);
  }
  if (was.endsAt - was.startsAt !== now.endsAt - now.startsAt) {
    sentences.push(`It ends on ${at(now.endsAt)}.`);
  }
  if (place(was) !== place(now)) {
    sentences.push(`It now takes place ${place(now)}, instead of ${place(was)}.`);
  } else if (newPlace && now.eventType === 'online') {
    sentences.push('Its meeting link has changed.');
  }
  return sentences;
}

/** What holders and the waitlist are both told, after their own `opening` paragraphs. */
export async function tellOfChange(
  site: Site,
  event: EventRow,
  change: Change,
  opening: string[],
): Promise<Mail> {
  const { timeZone } = await readClub(site);
  const what = whatChanged(change);
  return {
    subject: `New ${what}: ${event.title}`,
    heading: `This event has a new ${what}`,
    paragraphs: [...opening, ...describeChange(change, event, timeZone)],
    details: eventDetails(event, timeZone),
  };
}

export const eventChangedMail: MailKind<Change & { ticketId: string }> = {
  name: 'event-changed',

  async compose(site, change, to) {
    const ticket = await findTicket(site.db.read, 'id', change.ticketId);
    if (!ticket) return undefined;
    const event = await getEvent(site.db.read, ticket.eventId);

    return {
      ...(await tellOfChange(site, event, change, [
        `Hello ${ticket.holderName},`,
        'An event that you registered for has changed.',
      ])),
      action: ticketAction(site, ticket),
      footnote:
        'Your ticket is still valid. If you can no longer come, please cancel it in My Tickets, so that somebody else can have your seat.',
      invite: await writeInvite(site, event, to, 'REQUEST'),
    };
  },
};
