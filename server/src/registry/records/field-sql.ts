import type { PlainValue } from '@foyer-club/shared/internal/rules';
import { sql, type RawBuilder } from 'kysely';
import { jsonMember, jsonValue } from '../../core/database/dialect';
import type { Site } from '../../core/site';
import type { Collection } from './collection';
import type { Condition } from './conditions';

/** The indexed column that repeats a field, if there is one. */
function columnOf({ eventField, links }: Collection, field: string): string | undefined {
  if (field === eventField) return 'eventId';
  return field === links[0]?.field ? 'linkId' : undefined;
}

export const isIn = ({ module, name }: Collection): Condition =>
  sql`module = ${module.name} and collection = ${name}`;

/** A field for grouping by, and how to read its value from the result. */
export function groupOf(
  { db }: Site,
  collection: Collection,
  field: string,
): { column: RawBuilder<string | null>; read: (stored: string) => PlainValue } {
  const column = columnOf(collection, field);
  if (column) return { column: sql.ref(column), read: (id) => id };
  return {
    column: jsonMember(db, 'fields', field),
    read: (json) => JSON.parse(json) as PlainValue,
  };
}

/** Also true of a box that is `false`. With `=`, PostgreSQL would expect almost none, and plan badly. */
export const isUnset = ({ db }: Site, field: string): Condition =>
  sql`(case when ${jsonMember(db, 'fields', field)} <> 'false' then false else true end)`;

export function hasValue(
  site: Site,
  collection: Collection,
  field: string,
  value: PlainValue,
): Condition {
  const column = columnOf(collection, field);
  if (column) return sql`${sql.ref(column)} = ${value}`;
  if (value === false) return isUnset(site, field);
  return sql`${jsonMember(site.db, 'fields', field)} = ${JSON.stringify(value)}`;
}

/** A field for sorting by, or for comparing with an id. */
export function valueIn({ db }: Site, collection: Collection, field: string): RawBuilder<unknown> {
  const column = columnOf(collection, field);
  if (column) return sql.ref(column);
  const type = collection.fields.get(field)?.type;
  if (type === 'boolean') return sql`coalesce(${jsonMember(db, 'fields', field)}, 'false')`;
  return jsonValue(db, 'fields', field, type === 'number' ? 'number' : 'text');
}
