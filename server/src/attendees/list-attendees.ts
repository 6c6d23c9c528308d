import { PAGE_SIZES, searchWords, toMajorUnits } from '@foyer-club/shared/rules';
import type { Reader } from '../database/open-database';
import { toIso } from '../events/event-replies';
import { getEvent } from '../events/find-events';
import type { Site } from '../site';
import { askedOf, showAnswer, type Asked } from './answers';
import type { Attendee, AttendeeFilter, AttendeeList } from './attendee-replies';
import { findHolders, type Holder } from './find-holders';
import { findWaiting, type Waiter } from './find-waiting';
import { readRoster, type Entry } from './roster';

type Listed = Holder | Waiter;

async function findAmong(
  db: Reader,
  entries: readonly Entry[],
  words: string[],
  page: number,
): Promise<{ people: Holder[]; total: number }> {
  const size = PAGE_SIZES.attendees;
  const found = words.reduce(
    (left, word) => left.filter(({ searchText }) => searchText.includes(word)),
    entries,
  );
  const ids = found.slice((page - 1) * size, page * size).map(({ id }) => id);
  return { total: found.length, people: await findHolders(db, ids) };
}

function present(person: Listed, asked: Asked[]): Attendee {
  const details = {
    id: person.id,
    name: person.name,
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
    ticket: { price: toMajorUnits(priceMinor, currency), currency },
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
  const all = await readRoster(db, eventId);
  const groups = {
    all,
    arrived: all.filter(({ arrived }) => arrived),
    notArrived: all.filter(({ arrived }) => !arrived),
    walkIns: all.filter(({ walkIn }) => walkIn),
  };
  const counts = Object.entries(groups).map(([name, { length }]) => [name, length]);
  const words = searchWords(q);
  const { people, total } = await (filter === 'waiting'
    ? findWaiting(db, event, words, page)
    : findAmong(db, groups[filter], words, page));
  const asked = askedOf(event);

  return {
    data: people.map((person) => present(person, asked)),
    total,
    counts: { ...Object.fromEntries(counts), waiting: event.waiting } as AttendeeList['counts'],
    seats: { free: event.capacity - event.issued - event.heldBack, heldBack: event.heldBack },
  };
}
