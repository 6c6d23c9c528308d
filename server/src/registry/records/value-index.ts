// `moduleValues` lets a list filter and sort by a plain field without reading each record's JSON.
// What it holds follows from the stored values, so that a new field needs no rows for old records.
import type { FieldDeclaration, PlainValue } from '@foyer-club/shared/internal/rules';
import { sql, type RawBuilder } from 'kysely';
import type { Collection } from './collection';
import type { RecordRow, ValueRow } from './tables';
import { valuesOf } from './values';

/** In code points. PostgreSQL refuses an index entry of some 2,700 bytes. */
const LONGEST_TEXT = 200;
const PLAIN_TYPES = ['text', 'choice', 'number', 'boolean', 'date'];

const isShort = (text: string): boolean =>
  text.length <= LONGEST_TEXT || [...text].length <= LONGEST_TEXT;

/** A double's bits sort as it does, once a negative's are all flipped and a positive's first is. */
function numberAsText(number: number): string {
  const bytes = Buffer.alloc(8);
  // Adding zero turns -0 into 0.
  bytes.writeDoubleBE(number + 0);
  const flipped = bytes.readBigUInt64BE() ^ (number < 0 ? 2n ** 64n - 1n : 2n ** 63n);
  return flipped.toString(16).padStart(16, '0');
}

/** A value as the index holds it. It leaves out long text, and `false`, which is the same as unset. */
export function indexedValue(
  { fields }: Collection,
  field: string,
  value: PlainValue,
): string | undefined {
  if (value === false || !PLAIN_TYPES.includes(fields.get(field)?.type ?? '')) return undefined;
  if (typeof value === 'number') return numberAsText(value);
  return isShort(String(value)) ? String(value) : undefined;
}

/** Whether the index holds every value that is set, so that it can sort them. */
export function isWhollyIndexed(field: FieldDeclaration): boolean {
  if (field.type === 'text') return (field.max ?? Infinity) <= LONGEST_TEXT;
  return field.type === 'choice' ? field.of.every(isShort) : PLAIN_TYPES.includes(field.type);
}

export function valueRowsOf(collection: Collection, row: RecordRow): ValueRow[] {
  const { id, module, ownerId, eventId, createdAt, unmet } = row;
  const facts = { id, module, collection: row.collection, ownerId, eventId, createdAt, unmet };
  return [...valuesOf(row)].flatMap(([field, stored]) => {
    const value = indexedValue(collection, field, stored);
    return value === undefined ? [] : { ...facts, field, value };
  });
}

/** A table, or something like it, that conditions about records can be put to. */
export type Source = RawBuilder<Pick<RecordRow, 'id' | 'createdAt'>>;

export const EVERY_RECORD: Source = sql`"moduleRecords"`;

const ofRecord = (column: keyof RecordRow): RawBuilder<unknown> =>
  sql`(select ${sql.ref(column)} from "moduleRecords" where id = "moduleValues".id) as ${sql.ref(column)}`;

/** The records that have a value for `field`, or this one. Each is itself read only if a query needs it. */
export const withValue = (field: string, value?: string): Source =>
  sql`(select id, value, module, collection, "ownerId", "eventId", "createdAt", unmet,
      ${ofRecord('fields')}, ${ofRecord('linkId')}
    from "moduleValues"
    where field = ${field} ${value === undefined ? sql`` : sql`and value = ${value}`})`;
