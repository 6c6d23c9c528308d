import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import { readPersonSearch } from '../../accounts/users/person-search';
import { COUNT } from '../../core/database/count-rows';
import type { Reader } from '../../core/database/open-database';
import { wordName } from '../../core/languages/stand-ins';
import type { Site } from '../../core/site';
import { toIso } from '../../core/to-iso';
import { getEvent } from '../events/find-events';
import type { EventRow } from '../events/tables';
import type { Attendee, AttendeeFilter, AttendeeList } from './attendee-replies';
import { getType } from '../tickets/choose-type';
import { countApplications } from './find-applications';
import type { Holder } from './find-holders';
import { findWaiting, type Waiter } from './find-waiting';
import { presentPerson } from './present-person';
import { countHolders, isWithin, searchHolders, type Scope } from './search-holders';

function present(event: EventRow, person: Holder | Waiter): Attendee {
  const details = presentPerson(event, person);
  if ('position' in person) return { ...details, walkIn: false, position: person.position };

  const { walkIn, addedAs, broughtBy, guests, priceMinor, currency, scanId, arrivedAt } = person;
  const sessions = [...person.sessions].map(
    ([id, arrival]) => [id, { scanId: arrival.scanId, at: toIso(arrival.at) }] as const,
  );
  return {
    ...details,
    walkIn: Boolean(walkIn),
    added: addedAs === null ? undefined : true,
    guestOf: broughtBy && wordName(broughtBy),
    guests: guests.length > 0 ? guests.map(wordName) : undefined,
    ticket: {
      price: toMajorUnits(priceMinor, currency),
      currency,
      createdAt: toIso(person.createdAt),
    },
    arrival: scanId === null || arrivedAt === null ? undefined : { scanId, at: toIso(arrivedAt) },
    sessions: sessions.length > 0 ? Object.fromEntries(sessions) : undefined,
  };
}

async function countWaiting(db: Reader, scope: Scope): Promise<number> {
  if (!scope.ticketTypeId) return scope.event.waiting;
  const line = db.selectFrom('waitlist').select(COUNT.as('count')).where(isWithin(scope));
  return (await line.executeTakeFirstOrThrow()).count;
}

type View = Omit<Scope, 'event'> & { filter: AttendeeFilter; q: string; page: number };

/** Ticket holders by name, or the waitlist in its order. */
export async function listAttendees(
  site: Site,
  eventId: string,
  { filter, q, page, ticketTypeId, sessionId }: View,
): Promise<AttendeeList> {
  const db = site.db.read;
  const event = await getEvent(db, eventId);
  const scope = { event, sessionId, ticketTypeId: ticketTypeId && getType(event, ticketTypeId).id };
  const words = readPersonSearch(q);
  const { people, total } = await (filter === 'waiting'
    ? findWaiting(db, event, { words, ticketTypeId, page })
    : searchHolders(db, scope, { group: filter, words, page }));

  return {
    data: people.map((person) => present(event, person)),
    total,
    counts: { ...(await countHolders(db, scope)), waiting: await countWaiting(db, scope) },
    applicants: (await countApplications(db, scope)).pending,
    seats: { free: event.capacity - event.issued - event.heldBack, heldBack: event.heldBack },
  };
}
