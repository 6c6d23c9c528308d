import { foldForSearch, PAGE_SIZES, searchWords, toMajorUnits } from '@foyer-club/shared/rules';
import { toIso } from '../events/event-replies';
import { getEvent } from '../events/find-events';
import type { Site } from '../site';
import { askedOf, showAnswer, type Asked } from './answers';
import type { Attendee, AttendeeFilter, AttendeeList } from './attendee-replies';
import { listWaiting, ticketHolders, type Holder, type Waiter } from './find-holders';

type Listed = Holder | Waiter;

// Sorted and searched here: the databases order text differently, and neither can fold a walk-in's name.
const alphabet = new Intl.Collator('en');
const byName = (a: Holder, b: Holder): number =>
  alphabet.compare(a.name, b.name) || alphabet.compare(a.id, b.id);

function search(people: Listed[], typed: string): Listed[] {
  const words = searchWords(typed);
  if (words.length === 0) return people;
  return people.filter(({ name, email, phoneNumber }) => {
    const text = foldForSearch([name, email, phoneNumber].join(' '));
    return words.every((word) => text.includes(word));
  });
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
  const event = await getEvent(site.db.read, eventId);
  const all = (await ticketHolders(site.db.read, eventId).execute()).sort(byName);
  const groups = {
    all,
    arrived: all.filter(({ arrivedAt }) => arrivedAt !== null),
    notArrived: all.filter(({ arrivedAt }) => arrivedAt === null),
    walkIns: all.filter(({ walkIn }) => walkIn),
    waiting: await listWaiting(site.db.read, eventId),
  };
  const counts = Object.entries(groups).map(([name, { length }]) => [name, length]);
  const found = search(groups[filter], q);
  const size = PAGE_SIZES.attendees;
  const asked = askedOf(event);

  return {
    data: found.slice((page - 1) * size, page * size).map((person) => present(person, asked)),
    total: found.length,
    counts: Object.fromEntries(counts) as AttendeeList['counts'],
    seats: { free: event.capacity - event.issued - event.heldBack, heldBack: event.heldBack },
  };
}
