import type { Reader } from '../../core/database/open-database';
import type { Person } from '../../core/policies/ties';
import { collectionsOf, readDataModules, type Collection } from '../records/collection';
import { allows, mayRead, mayReadField } from '../records/rules';
import { findTickets, standingOf } from '../records/standing';
import type { RecordRow } from '../records/tables';
import { valuesOf, type Values } from '../records/values';

export interface OwnRecord {
  collection: Collection;
  row: RecordRow;
  values: Values;
}

/**
 * A person's own records, in modules that are on, off or removed. Each has the fields that they may
 * read or write, so it lacks what others noted there for themselves, such as a judge's score.
 */
export async function findOwnRecords(
  db: Reader,
  { id, role }: Person,
  isWanted: (collection: Collection) => boolean = () => true,
): Promise<OwnRecord[]> {
  const collections = (await readDataModules(db))
    .flatMap((module) => [...collectionsOf(module).values()])
    .filter(isWanted);
  if (collections.length === 0) return [];
  const duties = await db
    .selectFrom('eventStaff')
    .select(['eventId', 'duty'])
    .where('userId', '=', id)
    .execute();
  const person = { id, role, duties };
  const standing = standingOf(person, await findTickets(db, [person]));

  const found: OwnRecord[] = [];
  for (const collection of collections) {
    const rows = await db
      .selectFrom('moduleRecords')
      .selectAll()
      .where((eb) =>
        eb.and({ module: collection.module.name, collection: collection.name, ownerId: id }),
      )
      .orderBy('createdAt')
      .orderBy('id')
      .execute();
    for (const row of rows) {
      const isTheirs = (field: string): boolean =>
        allows(collection.fields.get(field)?.write, standing, row) === true ||
        (mayRead(collection, standing, row) === true &&
          mayReadField(collection, field, standing, row) === true);
      const values = new Map([...valuesOf(row)].filter(([field]) => isTheirs(field)));
      found.push({ collection, row, values });
    }
  }
  return found;
}
