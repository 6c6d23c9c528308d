// Where SQLite and PostgreSQL differ in a query, the difference lives here.
import { sql, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import { errorCodeOf } from './error-code';
import type { Database, Transaction } from './open-database';

const UNIQUE_VIOLATIONS = ['23505', 'SQLITE_CONSTRAINT_UNIQUE'];

export const isUniqueViolation = (error: unknown): boolean =>
  UNIQUE_VIOLATIONS.includes(errorCodeOf(error));

/**
 * For `modifyEnd`: holds the selected rows until the transaction ends. SQLite needs nothing, since
 * its transactions run one at a time.
 */
export function lockRows({ dialect }: Database): RawBuilder<unknown> {
  return dialect === 'postgres' ? sql`for no key update` : sql``;
}

/** As `lockRows`, for something that may have no row yet. */
export async function lockName(
  trx: Transaction,
  { dialect }: Database,
  name: string,
): Promise<void> {
  if (dialect === 'sqlite') return;
  await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(trx);
}

/** Whether `text` holds every word literally. All must be lower case: only SQLite's LIKE ignores case. */
export function containsEvery(text: Expression<string>, words: string[]): RawBuilder<SqlBool> {
  const tests = words.map(
    (word) => sql`${text} like ${`%${word.replace(/[%_!]/g, '!$&')}%`} escape '!'`,
  );
  return sql`(${sql.join([sql`true`, ...tests], sql` and `)})`;
}

/** For `modifyEnd`: keeps the selected rows from being deleted, and lets others change them. */
export function keepRows({ dialect }: Database): RawBuilder<unknown> {
  return dialect === 'postgres' ? sql`for key share` : sql``;
}

/** After a table's name. SQLite has no statistics by which to choose between two indexes that fit. */
export function preferIndex({ dialect }: Database, name: string): RawBuilder<unknown> {
  return dialect === 'sqlite' ? sql`indexed by ${sql.id(name)}` : sql``;
}

const jsonPath = (key: string): RawBuilder<string> => sql.lit(`$.${JSON.stringify(key)}`);

/** One member of the JSON object in `column`, as the JSON text that was stored. Null if absent. */
export function jsonMember(
  { dialect }: Database,
  column: string,
  key: string,
): RawBuilder<string | null> {
  return dialect === 'postgres'
    ? sql`(${sql.ref(column)}::json -> ${sql.lit(key)})::text`
    : sql`(${sql.ref(column)} -> ${jsonPath(key)})`;
}

/** The same member as a number, or as text that sorts by code point. */
export function jsonValue(
  { dialect }: Database,
  column: string,
  key: string,
  type: 'number' | 'text',
): RawBuilder<unknown> {
  if (dialect === 'sqlite') return sql`(${sql.ref(column)} ->> ${jsonPath(key)})`;
  const text = sql`(${sql.ref(column)}::json ->> ${sql.lit(key)})`;
  return type === 'number' ? sql`${text}::float8` : sql`(${text} collate "C")`;
}
