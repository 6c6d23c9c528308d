import type { Reader } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { toIso } from '../../core/to-iso';
import { isFileType } from '../record-files/attachment';
import { presentFile } from '../record-files/file-links';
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
  site: Site,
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
    function present(field: string): unknown {
      const [type, value] = [collection.fields.get(field)?.type, values.get(field)];
      if (!isFileType(type) || value === undefined) return value;
      return presentFile(site, type, value, row.unmet === 0 && collection.module.enabled);
    }
    const ownerId = named.has(row) ? row.ownerId : null;
    const name = ownerId === null ? undefined : owners.get(ownerId);
    return {
      id: row.id,
      createdAt: toIso(row.createdAt),
      ...Object.fromEntries(shown.map((field) => [field, present(field)])),
      ...(ownerId !== null && name !== undefined && { owner: { id: ownerId, name } }),
    };
  });
}

/** As `presentRecords`, for one. */
export async function presentRecord(
  db: Reader,
  site: Site,
  collection: Collection,
  standing: Standing,
  row: RecordRow,
  sent?: string[],
): Promise<ModuleRecord> {
  return (await presentRecords(db, site, collection, standing, [row], sent))[0] as ModuleRecord;
}
