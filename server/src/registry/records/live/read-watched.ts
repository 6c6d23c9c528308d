// Each gives what its GET would, and shares the work wherever the reader's own records cannot show.
import { SECOND } from '../../../core/durations';
import type { Round } from '../../../core/live/watchable';
import type { Person } from '../../../core/policies/ties';
import type { Site } from '../../../core/site';
import { currentRegistry } from '../../releases/current-registry';
import {
  collectionsOf,
  type Collection,
  type CollectionPath,
  type RecordPath,
} from '../collection';
import { countRecords } from '../count-records';
import { listRecords } from '../list-records';
import { mayCreate } from '../may-create';
import { presentRecords } from '../present-records';
import { readRecord } from '../read-record';
import type { ListQuery } from '../record-schemas';
import { mayRead } from '../rules';
import { findStanding, mayHaveEvents, type Standing } from '../standing';
import type { RecordRow } from '../tables';
import {
  countsByOwner,
  findOwnRecords,
  isAtOtherEvent,
  isRationedByOwner,
  MOST_HIDDEN,
  showsOwnerMore,
} from './own-records';
import { readForClass } from './stand-in';

/** Longer than a round lasts. */
const SETTLING = 5 * SECOND;

/** One reader of one address, in one round. */
export interface Reading {
  site: Site;
  round: Round;
  person: Person | undefined;
  address: string;
}

/** Where a signed-in reader stands with a collection. */
interface Place {
  collection: Collection;
  standing: Standing;
  ownerId: string;
  /** The event that the query names. Null if the collection has none, and undefined for any. */
  eventId: string | null | undefined;
}

/** Undefined for a visitor, and for a collection that the read itself will refuse. */
async function findPlace(
  { site, round, person }: Reading,
  path: CollectionPath,
  eventOf: (collection: Collection) => Place['eventId'],
): Promise<Place | undefined> {
  if (!person) return undefined;
  const modules = await round.once('registry', () => currentRegistry(site));
  const module = modules.find(({ name }) => name === path.module);
  const collection = module && collectionsOf(module).get(path.collection);
  if (!collection) return undefined;
  const eventId = eventOf(collection);
  const standing = await findStanding(site, person, eventId);
  return { collection, standing, ownerId: person.id, eventId };
}

const eventIn =
  (filters: Record<string, string>) =>
  (collection: Collection): Place['eventId'] =>
    mayHaveEvents(collection) ? filters[collection.eventField ?? ''] || undefined : null;

/** Makes a reply for the reader's class, or for the reader alone if `isPersonal`. */
async function readFor<Reply>(
  { round, person, address }: Reading,
  place: Place | undefined,
  read: (person: Person | undefined) => Promise<Reply>,
  isPersonal?: (place: Place) => boolean | Promise<boolean>,
): Promise<Reply> {
  if (!person) return round.once(`visitor ${address}`, () => read(undefined));
  if (!place || (await isPersonal?.(place))) return read(person);
  return readForClass(round, address, place.standing, read);
}

/** True as well when that cannot be told cheaply. */
async function ownsAny(
  site: Site,
  { collection, ownerId, eventId }: Place,
  matters: (row: RecordRow) => boolean,
): Promise<boolean> {
  return (await findOwnRecords(site, collection, ownerId, eventId))?.some(matters) ?? true;
}

async function ownsWhatDiffers(site: Site, place: Place): Promise<boolean> {
  const { collection, standing, eventId } = place;
  const worstCase = eventId === undefined ? undefined : { eventId, unmet: MOST_HIDDEN };
  if (worstCase && !showsOwnerMore(collection, standing, worstCase)) return false;
  return ownsAny(site, place, (row) => {
    // The class's reply may be from just before its approval, and it would vanish for a moment.
    const facts = site.now() - row.updatedAt < SETTLING ? { ...row, unmet: MOST_HIDDEN } : row;
    return (
      showsOwnerMore(collection, standing, facts) || (!worstCase && isAtOtherEvent(standing, row))
    );
  });
}

/** Such as one's own votes, which everybody in a hall watches and no two have alike. */
function isPlainListOfOwn({ collection, standing, eventId }: Place, query: ListQuery): boolean {
  const { page, size: _size, sort, mine, ...filters } = query;
  if (eventId === undefined || page > 1 || sort !== 'createdAt') return false;
  if (Object.keys(filters).some((field) => field !== collection.eventField)) return false;
  if (collection.fields.get(collection.eventField ?? '')?.read) return false;
  return mine === 'true' || !mayRead(collection, standing, { eventId, ownerId: null, unmet: 0 });
}

export async function readList(
  reading: Reading,
  path: CollectionPath,
  query: ListQuery,
): Promise<object> {
  const { site } = reading;
  const { page: _page, size, sort, mine, ...filters } = query;
  const place = await findPlace(reading, path, eventIn(filters));
  const read = (person: Person | undefined): Promise<object> =>
    listRecords(site, person, path, query);

  if (place && isPlainListOfOwn(place, query)) {
    const { collection, standing, ownerId, eventId } = place;
    // The stand-in's list is empty, but is refused whenever theirs would be.
    await readFor(reading, place, read);
    const own = await findOwnRecords(site, collection, ownerId, eventId);
    if (!own) return read(standing.person);
    const rows = own.filter((row) => mayRead(collection, standing, row) === true);
    const data = await presentRecords(
      site.db.read,
      site,
      collection,
      standing,
      rows.slice(0, size),
    );
    return { data, total: rows.length };
  }
  return readFor(reading, place, read, (known) => {
    const counted = collectionsOf(known.collection.module).get(sort.replace(/^-|\.count$/g, ''));
    const sortsByOwn = counted && (known.eventId === undefined || countsByOwner(counted));
    return mine === 'true' || sortsByOwn || ownsWhatDiffers(site, known);
  });
}

export async function readCounts(
  reading: Reading,
  path: CollectionPath,
  filters: Record<string, string>,
): Promise<object> {
  const { site } = reading;
  return readFor(
    reading,
    await findPlace(reading, path, eventIn(filters)),
    (person) => countRecords(site, person, path, filters),
    (place) =>
      countsByOwner(place.collection) ||
      (place.eventId === undefined &&
        ownsAny(site, place, (row) => isAtOtherEvent(place.standing, row))),
  );
}

export async function readMay(
  reading: Reading,
  path: CollectionPath,
  query: { event?: string },
): Promise<object> {
  const { site } = reading;
  return readFor(
    reading,
    await findPlace(reading, path, () => query.event || null),
    (person) => mayCreate(site, person, path, query),
    (place) =>
      isRationedByOwner(place.collection) &&
      ownsAny(site, { ...place, eventId: undefined }, () => true),
  );
}

export async function readOne(reading: Reading, path: RecordPath): Promise<object> {
  const { site, round } = reading;
  const row = await round.once(`record ${path.id}`, () =>
    site.db.read
      .selectFrom('moduleRecords')
      .select(['eventId', 'ownerId'])
      .where('id', '=', path.id)
      .executeTakeFirst(),
  );
  return readFor(
    reading,
    await findPlace(reading, path, () => row?.eventId ?? null),
    (person) => readRecord(site, person, path),
    ({ ownerId }) => ownerId === row?.ownerId,
  );
}
