// Each of these needs the module's lock, and keeps the tallies and the journal in step.
import { sql } from 'kysely';
import type { Transaction } from '../../core/database/open-database';
import { recordEach } from '../../core/journal/record';
import type { Site } from '../../core/site';
import { collectionsOf, type Collection, type DataModule } from './collection';
import { derivationOf, deriveColumns } from './derive-columns';
import type { RecordRow, TallyRow } from './tables';
import { valuesOf } from './values';

/** Far within both databases' limits on parameters. */
export const ROWS_AT_ONCE = 500;

export function* inChunks<Item>(items: Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += ROWS_AT_ONCE) yield items.slice(at, at + ROWS_AT_ONCE);
}

export type Tallied = Pick<RecordRow, 'module' | 'collection' | 'eventId' | 'unmet'>;

/** What a `records.changed` entry is about. It names neither a record nor a person. */
export const subjectOf = ({ module, collection, eventId }: Omit<Tallied, 'unmet'>): string =>
  `${module}/${collection}/${eventId ?? ''}`;

/** Accounts for rows that came and went. A changed row does both. */
export async function noteChanges(
  trx: Transaction,
  site: Site,
  { added = [], removed = [] }: { added?: Tallied[]; removed?: Tallied[] },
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
    await recordEach(trx, site, 'records.changed', [...new Set(chunk.map(subjectOf))]);
  }
  const shrunk = [...new Set(removed.map(({ module }) => module))];
  if (shrunk.length === 0) return;
  await trx
    .deleteFrom('moduleTallies')
    .where('module', 'in', shrunk)
    .where('count', '=', 0)
    .execute();
}

/** Stores rows that have been checked, with their `deriveColumns`. */
export async function insertRecords(
  trx: Transaction,
  site: Site,
  rows: RecordRow[],
): Promise<void> {
  for (const chunk of inChunks(rows)) await trx.insertInto('moduleRecords').values(chunk).execute();
  await noteChanges(trx, site, { added: rows });
}

/** Stores `after` in place of the same records as they were `before`. */
export async function replaceRecords(
  trx: Transaction,
  site: Site,
  before: RecordRow[],
  after: RecordRow[],
): Promise<void> {
  await trx
    .insertInto('moduleRecords')
    .values(after)
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((eb) => ({
        fields: eb.ref('excluded.fields'),
        updatedAt: eb.ref('excluded.updatedAt'),
        linkId: eb.ref('excluded.linkId'),
        uniqueKey: eb.ref('excluded.uniqueKey'),
        limitKey: eb.ref('excluded.limitKey'),
        unmet: eb.ref('excluded.unmet'),
      })),
    )
    .execute();
  await noteChanges(trx, site, { added: after, removed: before });
}

async function deriveAgain(trx: Transaction, site: Site, collection: Collection): Promise<void> {
  const records = trx
    .selectFrom('moduleRecords')
    .selectAll()
    .where('module', '=', collection.module.name)
    .where('collection', '=', collection.name)
    .orderBy('createdAt')
    .orderBy('id')
    .limit(ROWS_AT_ONCE);
  let rows = await records.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    const derived = rows.map((row) => ({
      ...row,
      ...deriveColumns(collection, row.ownerId, valuesOf(row)),
    }));
    await replaceRecords(trx, site, rows, derived);
    rows = await records
      .where(sql<boolean>`("createdAt", id) > (${last.createdAt}, ${last.id})`)
      .execute();
  }
}

/** Holds stored records to a new schema's `unique`, `limit` and `readWhen`. */
export async function followSchema(
  trx: Transaction,
  site: Site,
  before: DataModule | undefined,
  after: DataModule,
): Promise<void> {
  for (const collection of collectionsOf({ ...after }).values()) {
    const earlier = before && collectionsOf(before).get(collection.name);
    if (!earlier || derivationOf(earlier) !== derivationOf(collection))
      await deriveAgain(trx, site, collection);
  }
}
