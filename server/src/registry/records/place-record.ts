// A new record's event and links, and whether its writer may put it there.
import type { Reader } from '../../core/database/open-database';
import type { Person } from '../../core/policies/ties';
import type { Site } from '../../core/site';
import { collectionsOf, type Collection, type DataModule } from './collection';
import { checkOn, mayFind, selectEvents, type RecordEvent } from './record-events';
import { reason, refuseField } from './refusals';
import { mayRead } from './rules';
import { findTickets, standingOf, type Standing } from './standing';
import type { RecordRow } from './tables';
import { idIn, type Values } from './values';
import { checkCreator, checkWritable } from './write-rules';

interface NewRecord {
  person: Person;
  collection: Collection;
  values: Values;
}

type Linked = Pick<RecordRow, 'module' | 'collection' | 'eventId' | 'ownerId' | 'unmet'>;

/** All that some new records name, by id. */
interface Surroundings {
  linked: Map<string, Linked>;
  events: Map<string, RecordEvent>;
  standingOf: (person: Person) => Standing;
}

const distinct = (ids: (string | null)[]): string[] =>
  [...new Set(ids)].filter((id) => id !== null);

export async function findSurroundings(
  db: Reader,
  site: Site,
  module: DataModule,
  records: NewRecord[],
): Promise<Surroundings> {
  const linkIds = distinct(
    records.flatMap(({ collection, values }) =>
      collection.links.map(({ field }) => idIn(values, field)),
    ),
  );
  const links = db
    .selectFrom('moduleRecords')
    .select(['id', 'module', 'collection', 'eventId', 'ownerId', 'unmet'])
    .where('id', 'in', linkIds);
  const linked = linkIds.length > 0 ? await links.execute() : [];

  const eventIds = distinct([
    ...records.map(({ collection, values }) => idIn(values, collection.eventField)),
    ...linked.map(({ eventId }) => eventId),
  ]);
  const events =
    eventIds.length > 0 ? await selectEvents(db, site, module, eventIds).execute() : [];
  const tickets = await findTickets(
    db,
    records.map(({ person }) => person),
    eventIds,
  );
  return {
    linked: new Map(linked.map((row) => [row.id, row])),
    events: new Map(events.map((event) => [event.id, event])),
    standingOf: (person) => standingOf(person, tickets),
  };
}

/** The events of the records that it names. One that its writer may not read is not found. */
function eventsOfLinks(
  { person, collection, values }: NewRecord,
  { linked, events }: Surroundings,
  standing: Standing,
): { field: string; eventId: string | null }[] {
  const named = collection.links.filter(({ field }) => values.has(field));
  return named.map(({ field, of }) => {
    const target = collectionsOf(collection.module).get(of);
    const row = linked.get(String(values.get(field)));
    const isFound =
      target &&
      row?.module === collection.module.name &&
      row.collection === of &&
      (row.eventId === null || mayFind(person, events.get(row.eventId))) &&
      mayRead(target, standing, row) === true;
    if (!isFound) throw refuseField(field, reason('record_not_found'));
    return { field, eventId: row.eventId };
  });
}

export function placeRecord(
  record: NewRecord,
  surroundings: Surroundings,
): { eventId: string | null; standing: Standing } {
  const { person, collection, values } = record;
  const { eventField, module } = collection;
  const standing = surroundings.standingOf(person);

  function checkMayWriteAt(eventId: string | null): void {
    if (eventId !== null) {
      const event = surroundings.events.get(eventId);
      if (!mayFind(person, event))
        throw refuseField(eventField ?? 'event', reason('record_event_not_found'));
      checkOn(module, event);
    }
    checkCreator(collection, standing, { eventId, ownerId: person.id });
    checkWritable(collection, values.keys(), standing, { eventId, ownerId: person.id });
  }

  // As early as the event is known, so that somebody with no ticket is told that, and no more.
  if (eventField) checkMayWriteAt(idIn(values, eventField));
  const links = eventsOfLinks(record, surroundings, standing).filter((link) => link.eventId);
  const eventId = eventField ? idIn(values, eventField) : (links[0]?.eventId ?? null);
  if (!eventField) checkMayWriteAt(eventId);

  const stray = links.find((link) => link.eventId !== eventId);
  if (stray) throw refuseField(stray.field, reason('field_other_event'));
  return { eventId, standing };
}
