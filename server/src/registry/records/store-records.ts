// Each of these needs the module's lock, and keeps the values, the tallies and the journal in step.
import { sql } from 'kysely';
import type { Transaction } from '../../core/database/open-database';
import { recordEach } from '../../core/journal/record';
import type { Site } from '../../core/site';
import type { Collection } from './collection';
import type { RecordRow, TallyRow, ValueRow } from './tables';
import { valueRowsOf } from './value-index';

/** Far within both databases' limits on parameters. */
export const ROWS_AT_ONCE = 500;

export function* inChunks<Item>(items: Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += ROWS_AT_ONCE) yield items.slice(at, at + ROWS_AT_ONCE);
}

export type Tallied = Pick<RecordRow, 'module' | 'collection' | 'eventId' | 'unmet'>;

/** What a `records.changed` entry is about. It names neither a record nor a person. */
export const subjectOf = ({ module, collection, eventId }: Omit<Tallied, 'unmet'>): string =>
  `${module}/${collection}/${eventId ?? ''}`;

/** Rows that came and went. A changed row does both. */
interface Turnover {
  added?: Tallied[];
  removed?: Tallied[];
}

export async function adjustTallies(
  trx: Transaction,
  { added = [], removed = [] }: Turnover,
): Promise<void> {
  const tallies = new Map<string, TallyRow>();
  function add({ module, collection, eventId, unmet }: Tallied, by: number): void {
    const key = `${subjectOf({ module, collection, eventId })}/${unmet}`;
    const count = (tallies.get(key)?.count ?? 0) + by;
    tallies.set(key, { module, collection, eventId: eventId ?? '', unmet, count });
  }
  for (const row of added) add(row, 1);
  for (const row of removed) add(row, -1);

  for (const chunk of inChunks([...tallies.values()])) {
    await trx
      .insertInto('moduleTallies')
      .values(chunk)
      .onConflict((conflict) =>
        conflict
          .columns(['module', 'collection', 'eventId', 'unmet'])
          .doUpdateSet({ count: sql`"moduleTallies".count + excluded.count` }),
      )
      .execute();
  }
  const shrunk = [...new Set(removed.map(({ module }) => module))];
  if (shrunk.length === 0) return;
  await trx
    .deleteFrom('moduleTallies')
    .where('module', 'in', shrunk)
    .where('count', '=', 0)
    .execute();
}

export async function noteChanges(trx: Transaction, site: Site, turnover: Turnover): Promise<void> {
  await adjustTallies(trx, turnover);
  const { added = [], removed = [] } = turnover;
  for (const subjects of inChunks([...new Set([...added, ...removed].map(subjectOf))]))
    await recordEach(trx, site, 'records.changed', subjects);
}

async function insertValues(trx: Transaction, values: ValueRow[]): Promise<void> {
  for (const chunk of inChunks(values))
    await trx.insertInto('moduleValues').values(chunk).execute();
}

export async function deleteValues(trx: Transaction, ids: string[]): Promise<void> {
  for (const chunk of inChunks(ids))
    await trx.deleteFrom('moduleValues').where('id', 'in', chunk).execute();
}

/** Stores rows that have been checked, with their `deriveColumns`. */
export async function insertRecords(
  trx: Transaction,
  site: Site,
  records: { collection: Collection; row: RecordRow }[],
): Promise<void> {
  const rows = records.map(({ row }) => row);
  for (const chunk of inChunks(rows)) await trx.insertInto('moduleRecords').values(chunk).execute();
  await insertValues(
    trx,
    records.flatMap(({ collection, row }) => valueRowsOf(collection, row)),
  );
  await noteChanges(trx, site, { added: rows });
}

/** Stores `after` in place of the same record as it was `before`. */
export async function replaceRecord(
  trx: Transaction,
  site: Site,
  collection: Collection,
  { before, after }: { before: RecordRow; after: RecordRow },
): Promise<void> {
  const { id, fields, updatedAt, uniqueKey, limitKey, unmet } = after;
  await trx
    .updateTable('moduleRecords')
    .set({ fields, updatedAt, uniqueKey, limitKey, unmet })
    .where('id', '=', id)
    .execute();
  await deleteValues(trx, [id]);
  await insertValues(trx, valueRowsOf(collection, after));
  await noteChanges(trx, site, { added: [after], removed: [before] });
}

/** Takes a person off their records in a collection, which then count as nobody's. */
export async function disownRecords(
  trx: Transaction,
  site: Site,
  { module, name, unique, limit }: Collection,
  ownerId: string,
): Promise<void> {
  const rows = await trx
    .updateTable('moduleRecords')
    .set({
      ownerId: null,
      ...(unique?.includes('owner') && { uniqueKey: null }),
      ...(limit?.by.includes('owner') && { limitKey: null }),
    })
    .where('module', '=', module.name)
    .where('collection', '=', name)
    .where('ownerId', '=', ownerId)
    .returning(['id', 'module', 'collection', 'eventId', 'unmet'])
    .execute();
  for (const ids of inChunks(rows.map(({ id }) => id)))
    await trx.updateTable('moduleValues').set({ ownerId: null }).where('id', 'in', ids).execute();
  await noteChanges(trx, site, { added: rows, removed: rows });
}
