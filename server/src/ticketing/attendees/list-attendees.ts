import { searchWords, toMajorUnits } from '@foyer-club/shared/internal/rules';
import { PAGE_SIZES } from '@foyer-club/shared/rules';
import type { Reader } from '../../core/database/open-database';
import { getEvent } from '../events/find-events';
import type { Site } from '../../core/site';
import { toIso } from '../../core/to-iso';
import { askedOf, showAnswer, type Asked } from './answers';
import type { Attendee, AttendeeFilter, AttendeeList } from './attendee-replies';
import { findHolders, type Holder } from './find-holders';
import { findWaiting, type Waiter } from './find-waiting';
import { readRoster, type Entry } from './roster';

type Listed = Holder | Waiter;

const GROUPS: Record<Exclude<AttendeeFilter, 'waiting'>, (all: Entry[]) => Entry[]> = {
  all: (all) => all,
  arrived: (all) => all.filter(({ arrived }) => arrived),
  notArrived: (all) => all.filter(({ arrived }) => !arrived),
  walkIns: (all) => all.filter(({ walkIn }) => walkIn),
};

async function findAmong(
  db: Reader,
  entries: Entry[],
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
  const { inOrder, arrived, walkIns } = await readRoster(db, eventId);
  const all = inOrder.length;
  const counts = { all, arrived, notArrived: all - arrived, walkIns, waiting: event.waiting };
  const words = searchWords(q);
  const { people, total } = await (filter === 'waiting'
    ? findWaiting(db, event, words, page)
    : findAmong(db, GROUPS[filter](inOrder), words, page));
  const asked = askedOf(event);

  return {
    data: people.map((person) => present(person, asked)),
    total,
    counts,
    seats: { free: event.capacity - event.issued - event.heldBack, heldBack: event.heldBack },
  };
}
