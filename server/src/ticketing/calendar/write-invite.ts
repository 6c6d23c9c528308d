import ical, { ICalAttendeeStatus, ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import { readClub } from '../../core/club/read-club';
import type { EventRow } from '../events/tables';
import type { Invite } from '../../core/mail/mail';
import { senderAddress } from '../../core/mail/sender-address';
import type { Site } from '../../core/site';
import { calendarText, PRODUCT, publicEntry } from './write-calendar';

async function countVoidTickets(site: Site, eventId: string, email: string): Promise<number> {
  const { count } = await site.db.read
    .selectFrom('tickets')
    .innerJoin('users', 'users.id', 'tickets.userId')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('tickets.eventId', '=', eventId)
    .where('users.email', '=', email)
    .where('tickets.voidedAt', 'is not', null)
    .executeTakeFirstOrThrow();
  return count;
}

/** Puts an event into one holder's calendar, updates it there, or takes it out. */
export async function writeInvite(
  site: Site,
  event: EventRow,
  to: string,
  method: Invite['method'],
): Promise<Invite> {
  const club = await readClub(site);
  const cancels = method === 'CANCEL';
  // A calendar ignores a SEQUENCE lower than the one it has. So each cancellation counts for one,
  // and registering again after it for one more.
  const steps = 2 * (await countVoidTickets(site, event.id, to));
  const calendar = ical({ prodId: PRODUCT, method: ICalCalendarMethod[method] });
  const entry = calendar.createEvent({
    ...publicEntry(site, event),
    sequence: event.sequence + (cancels ? Math.max(steps - 1, 1) : steps),
    stamp: new Date(site.now()),
    organizer: {
      name: calendarText(club.name).replace(/["\s]+/g, ' '),
      email: senderAddress(site),
    },
  });
  // RFC 5546 allows a published event no attendees.
  if (method !== 'PUBLISH') {
    entry.createAttendee({ email: to, rsvp: false, status: ICalAttendeeStatus.ACCEPTED });
  }
  if (cancels) entry.status(ICalEventStatus.CANCELLED);
  else if (event.meetingLink) entry.location(event.meetingLink);
  return { method, content: `${calendar.toString()}\r\n` };
}
