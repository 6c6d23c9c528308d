import type { Reader } from '../../core/database/open-database';
import type { Person } from '../../core/policies/ties';
import { refuse as refuseCaller } from '../../core/refusals/catalog';
import type { Site } from '../../core/site';
import { findCollection, seesWhileOff, type Collection, type RecordPath } from './collection';
import { presentRecord } from './present-records';
import { checkOn, mayFind, selectEvents } from './record-events';
import type { RecordReply } from './record-schemas';
import { refuse } from './refusals';
import { admits, checkCouldAdmit, isShown, mayRead } from './rules';
import { findTickets, standingOf, type Standing } from './standing';
import type { RecordRow } from './tables';

/**
 * A record that this person may read, update or remove. One that they may neither do that to nor
 * read is not found.
 */
export async function getRecordTo(
  action: 'read' | 'update' | 'remove',
  db: Reader,
  site: Site,
  { collection, id, person }: { collection: Collection; id: string; person: Person | undefined },
): Promise<{ row: RecordRow; standing: Standing }> {
  checkCouldAdmit(collection[action], person);
  const row = await db
    .selectFrom('moduleRecords')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (row?.module !== collection.module.name || row.collection !== collection.name)
    throw refuse('record_not_found');

  const eventIds = row.eventId ? [row.eventId] : [];
  const event = row.eventId
    ? await selectEvents(db, site, collection.module, eventIds).executeTakeFirst()
    : undefined;
  if (row.eventId && !mayFind(person, event)) throw refuse('record_not_found');

  const standing = standingOf(person, await findTickets(db, person ? [person] : [], eventIds));
  const isAdmitted =
    admits(collection[action], standing, row) === true &&
    isShown(collection, standing, row) === true;
  if (!isAdmitted && mayRead(collection, standing, row) !== true) throw refuse('record_not_found');
  if (event) checkOn(collection.module, event, action !== 'update' && seesWhileOff(person));
  if (!isAdmitted) throw refuseCaller('not_allowed');
  return { row, standing };
}

export async function readRecord(
  site: Site,
  person: Person | undefined,
  { id, ...path }: RecordPath,
): Promise<RecordReply> {
  const db = site.db.read;
  const collection = await findCollection(site, path, seesWhileOff(person));
  const { row, standing } = await getRecordTo('read', db, site, { collection, id, person });
  return { data: await presentRecord(db, site, collection, standing, row) };
}
