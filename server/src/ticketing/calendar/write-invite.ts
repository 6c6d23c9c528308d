import ical, {
  ICalAttendeeStatus,
  ICalCalendarMethod,
  ICalEventStatus,
  type ICalEventData,
} from 'ical-generator';
import { readClub } from '../../core/club/read-club';
import { sessionsOf, storedSessionsOf } from '../events/sessions';
import type { EventRow } from '../events/tables';
import type { Invite } from '../../core/mail/mail';
import { senderAddress } from '../../core/mail/sender-address';
import type { Site } from '../../core/site';
import { calendarText, ownEntry, PRODUCT, publicEntries, sessionEntry } from './write-calendar';

const { CANCELLED } = ICalEventStatus;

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

/** What an edit did to the entries that holders have. */
export interface Update {
  /** The sessions that changed, when nothing else did. */
  only?: string[];
  /** The event had only its own time before. */
  wasSingle?: boolean;
}

function chooseEntries(site: Site, event: EventRow, { only, wasSingle }: Update): ICalEventData[] {
  if (sessionsOf(event).length === 0) return publicEntries(site, event);
  const entries = storedSessionsOf(event)
    .filter(({ id }) => only?.includes(id) ?? true)
    .map((session) => sessionEntry(site, event, session));
  return wasSingle ? [...entries, { ...ownEntry(site, event), status: CANCELLED }] : entries;
}

/** RFC 5546 lets a request or a cancellation name one entry only, so several go as a file. */
function methodFor(
  [first, ...others]: ICalEventData[],
  wanted: Invite['method'],
): Invite['method'] {
  if (others.length > 0) return 'PUBLISH';
  return first?.status === CANCELLED ? 'CANCEL' : wanted;
}

/** Puts an event into one holder's calendar, updates it there, or takes it out. */
export async function writeInvite(
  site: Site,
  event: EventRow,
  to: string,
  wanted: Invite['method'],
  update: Update = {},
): Promise<Invite> {
  const club = await readClub(site);
  const cancels = wanted === 'CANCEL';
  // A calendar ignores a SEQUENCE lower than the one it has. So each cancellation counts for one,
  // and registering again after it for one more.
  const steps = 2 * (await countVoidTickets(site, event.id, to));
  const entries = chooseEntries(site, event, update)
    // A new holder never had the sessions that are cancelled already.
    .filter(({ status }) => wanted !== 'PUBLISH' || status !== CANCELLED)
    .map((entry) => (cancels ? { ...entry, status: CANCELLED } : entry));
  const method = methodFor(entries, wanted);
  const calendar = ical({ prodId: PRODUCT, method: ICalCalendarMethod[method] });

  for (const data of entries) {
    const entry = calendar.createEvent({
      ...data,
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
    if (data.status !== CANCELLED && event.meetingLink) entry.location(event.meetingLink);
  }
  return { method, content: `${calendar.toString()}\r\n` };
}
