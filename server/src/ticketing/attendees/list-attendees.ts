import { toMajorUnits } from '@foyer-club/shared/internal/rules';
import { readPersonSearch } from '../../accounts/users/person-search';
import { getEvent } from '../events/find-events';
import { wordName } from '../../core/languages/stand-ins';
import type { Site } from '../../core/site';
import { toIso } from '../../core/to-iso';
import { askedOf, showAnswer, type Asked } from './answers';
import type { Attendee, AttendeeFilter, AttendeeList } from './attendee-replies';
import type { Holder } from './find-holders';
import { findWaiting, type Waiter } from './find-waiting';
import { countHolders, searchHolders } from './search-holders';

type Listed = Holder | Waiter;

function present(person: Listed, asked: Asked[]): Attendee {
  const details = {
    id: person.id,
    name: wordName(person.name),
    email: person.email ?? undefined,
    phoneNumber: person.phoneNumber ?? undefined,
    college: person.college ?? undefined,
    major: person.major ?? undefined,
    answers: asked
      .map(({ id, label }) => ({ label, answer: showAnswer(person.answers, id) }))
      .filter(({ answer }) => answer),
  };
  if ('position' in person) return { ...details, walkIn: false, position: person.position };

  const { walkIn, priceMinor, currency, scanId, arrivedAt } = person;
  return {
    ...details,
    walkIn: Boolean(walkIn),
    ticket: {
      price: toMajorUnits(priceMinor, currency),
      currency,
      createdAt: toIso(person.createdAt),
    },
    arrival: scanId === null || arrivedAt === null ? undefined : { scanId, at: toIso(arrivedAt) },
  };
}

/** Ticket holders by name, or the waitlist in its order. */
export async function listAttendees(
  site: Site,
  eventId: string,
  { filter, q, page }: { filter: AttendeeFilter; q: string; page: number },
): Promise<AttendeeList> {
  const db = site.db.read;
  const event = await getEvent(db, eventId);
  const counts = { ...(await countHolders(db, eventId)), waiting: event.waiting };
  const words = readPersonSearch(q);
  const { people, total } = await (filter === 'waiting'
    ? findWaiting(db, event, words, page)
    : searchHolders(db, { eventId, group: filter }, words, page));
  const asked = askedOf(event);

  return {
    data: people.map((person) => present(person, asked)),
    total,
    counts,
    seats: { free: event.capacity - event.issued - event.heldBack, heldBack: event.heldBack },
  };
}
