import { sql } from 'kysely';
import type { Transaction } from '../../core/database/open-database';
import { collectionsOf, type Collection, type DataModule } from './collection';
import { toSql } from './conditions';
import { derivationOf, deriveColumns } from './derive-columns';
import { adjustTallies, ROWS_AT_ONCE } from './store-records';
import type { DerivedColumns, Rebuild } from './tables';
import { valuesOf } from './values';

const DERIVED = ['linkId', 'uniqueKey', 'limitKey', 'unmet'] as const;

/** One column at a time, since setting one rewrites every index that holds it. */
async function setColumn(
  trx: Transaction,
  column: keyof DerivedColumns,
  rows: (DerivedColumns & { id: string })[],
): Promise<void> {
  if (rows.length === 0) return;
  const type = sql.raw(column === 'unmet' ? 'integer' : 'text');
  const pairs = sql.join(rows.map((row) => sql`(${row.id}, ${row[column]})`));
  const changed = sql<{ column1: string }>`(values ${pairs})`.as('changed');
  const value = sql<never>`cast(column2 as ${type})`;
  const records = trx.updateTable('moduleRecords').from(changed).whereRef('id', '=', 'column1');
  await records.set(column, value).execute();
  if (column !== 'unmet') return;
  const values = trx.updateTable('moduleValues').from(changed).whereRef('id', '=', 'column1');
  await values.set(column, value).execute();
}

/** Derives the columns of the records that come `after` one. Says where it stopped, if more may follow. */
export async function deriveSome(
  trx: Transaction,
  collection: Collection,
  after?: Rebuild['after'],
): Promise<Rebuild['after']> {
  const ofCollection = { module: collection.module.name, collection: collection.name };
  const rows = await trx
    .selectFrom('moduleRecords')
    .select(['id', 'createdAt', 'ownerId', 'eventId', 'fields', ...DERIVED])
    .where((eb) => eb.and(ofCollection))
    .where(toSql(!after || sql`("createdAt", id) > (${after.createdAt}, ${after.id})`))
    .orderBy('createdAt')
    .orderBy('id')
    .limit(ROWS_AT_ONCE)
    .execute();
  const derived = rows.map((was) => ({
    ...{ ...ofCollection, was, id: was.id, eventId: was.eventId },
    ...deriveColumns(collection, was.ownerId, valuesOf(was)),
  }));
  const changedIn = (column: keyof DerivedColumns): typeof derived =>
    derived.filter((row) => row[column] !== row.was[column]);
  for (const column of DERIVED) await setColumn(trx, column, changedIn(column));

  const added = changedIn('unmet');
  const removed = added.map((row) => ({ ...row, unmet: row.was.unmet }));
  await adjustTallies(trx, { added, removed });
  const last = rows[ROWS_AT_ONCE - 1];
  return last && { createdAt: last.createdAt, id: last.id };
}

/**
 * Holds stored records to a new schema's `unique`, `limit` and `readWhen`. Gives the collections
 * that are too large to do at once.
 */
export async function followSchema(
  trx: Transaction,
  before: DataModule | undefined,
  after: DataModule,
): Promise<string[]> {
  const behind: string[] = [];
  for (const collection of collectionsOf({ ...after }).values()) {
    const earlier = before && collectionsOf(before).get(collection.name);
    if (earlier && derivationOf(earlier) === derivationOf(collection)) continue;
    let reached = await deriveSome(trx, collection);
    // Deleting an account follows links at any moment, so these are never left half changed.
    const link = earlier?.links[0]?.field;
    if (link && link !== collection.links[0]?.field)
      while (reached) reached = await deriveSome(trx, collection, reached);
    if (reached) behind.push(collection.name);
  }
  return behind;
}
