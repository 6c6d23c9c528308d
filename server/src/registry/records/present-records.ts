import type { Reader } from '../../core/database/open-database';
import { toIso } from '../../core/to-iso';
import type { Collection } from './collection';
import type { ModuleRecord } from './record-schemas';
import { mayRead, mayReadField, mayReadOwner } from './rules';
import type { Standing } from './standing';
import type { RecordRow } from './tables';
import { valuesOf } from './values';

async function findOwners(db: Reader, rows: RecordRow[]): Promise<Map<string, string>> {
  const ids = [...new Set(rows.flatMap(({ ownerId }) => ownerId ?? []))];
  if (ids.length === 0) return new Map();
  const users = await db
    .selectFrom('users')
    .select(['id', 'name'])
    .where('id', 'in', ids)
    .execute();
  return new Map(users.map(({ id, name }) => [id, name]));
}

/**
 * The one way in which records leave the server: with only what this reader may read of each.
 * A writer who may not read a record is told back the fields that they `sent`, and no others.
 */
export async function presentRecords(
  db: Reader,
  collection: Collection,
  standing: Standing,
  rows: RecordRow[],
  sent: string[] = [],
): Promise<ModuleRecord[]> {
  const isReadable = (row: RecordRow): boolean => mayRead(collection, standing, row) === true;
  const named = new Set(
    rows.filter((row) => mayReadOwner(collection, standing, row) === true && isReadable(row)),
  );
  const owners = await findOwners(db, [...named]);

  return rows.map((row) => {
    const values = valuesOf(row);
    const shown = (isReadable(row) ? [...collection.fields.keys()] : sent).filter(
      (field) => values.has(field) && mayReadField(collection, field, standing, row) === true,
    );
    const ownerId = named.has(row) ? row.ownerId : null;
    const name = ownerId === null ? undefined : owners.get(ownerId);
    return {
      id: row.id,
      createdAt: toIso(row.createdAt),
      ...Object.fromEntries(shown.map((field) => [field, values.get(field)])),
      ...(ownerId !== null && name !== undefined && { owner: { id: ownerId, name } }),
    };
  });
}

/** As `presentRecords`, for one. */
export async function presentRecord(
  db: Reader,
  collection: Collection,
  standing: Standing,
  row: RecordRow,
  sent?: string[],
): Promise<ModuleRecord> {
  return (await presentRecords(db, collection, standing, [row], sent))[0] as ModuleRecord;
}
