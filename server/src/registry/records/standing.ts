import { inBatches } from '../../core/database/in-batches';
import type { Reader } from '../../core/database/open-database';
import type { Person } from '../../core/policies/ties';
import type { Site } from '../../core/site';
import { collectionsOf, type Collection } from './collection';

/** Somebody, or a visitor, with the events at which they are each of the three things. */
export interface Standing {
  person: Person | undefined;
  holder: string[];
  /** An online event has no door, so nobody attends one. */
  attendee: string[];
  host: string[];
}

/** Nobody in particular, whose tickets are given and not looked up. */
export interface StandIn extends Person {
  tickets: Pick<Standing, 'holder' | 'attendee'>;
}

interface Held {
  userId: string | null;
  eventId: string;
  checkInId: string | null;
}

/** The tickets that these people have, for these events or else for any. A guest's has no account. */
export async function findTickets(
  db: Reader,
  people: Person[],
  eventIds?: string[],
): Promise<Held[]> {
  if (people.length === 0 || eventIds?.length === 0) return [];
  const tickets = db
    .selectFrom('tickets')
    .select(['userId', 'eventId', 'checkInId'])
    .where('userId', 'in', [...new Set(people.map(({ id }) => id))])
    .where('voidedAt', 'is', null);
  return (eventIds ? tickets.where('eventId', 'in', eventIds) : tickets).execute();
}

export function standingOf(person: Person | undefined, tickets: Held[]): Standing {
  const own = tickets.filter(({ userId }) => userId === person?.id);
  const idsOf = (rows: readonly { eventId: string }[]): string[] => rows.map((row) => row.eventId);
  return {
    person,
    holder: idsOf(own),
    attendee: idsOf(own.filter(({ checkInId }) => checkInId !== null)),
    host: idsOf(person?.duties?.filter(({ duty }) => duty === 'host') ?? []),
    ...(person as StandIn | undefined)?.tickets,
  };
}

const findTogether = inBatches(async (site, people: Person[], eventId) => {
  const tickets = await findTickets(site.db.read, people, eventId ? [eventId] : undefined);
  return people.map((person) => standingOf(person, tickets));
});

/** Whether events bear on a read: through its records, or the totals that it can be sorted by. */
export const mayHaveEvents = ({ module, name, eventField, links }: Collection): boolean =>
  eventField !== undefined ||
  links.length > 0 ||
  [...collectionsOf(module).values()].some(
    (naming) => naming.eventField && naming.counts && naming.links.some(({ of }) => of === name),
  );

/** A reader's standing at one event, at none (null), or at all of them. */
export async function findStanding(
  site: Site,
  person: Person | undefined,
  eventId?: string | null,
): Promise<Standing> {
  return person && eventId !== null ? findTogether(site, person, eventId) : standingOf(person, []);
}
