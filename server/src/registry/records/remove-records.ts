import { sql } from 'kysely';
import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import { detachFiles } from '../record-files/kept-files';
import { collectionsOf, lockModule, type DataModule } from './collection';
import { all, toSql, type Condition } from './conditions';
import { isIn, valueIn } from './field-sql';
import { deleteValues, disownRecords, inChunks, noteChanges, type Tallied } from './store-records';

export type Removed = Tallied & { id: string };

/**
 * The one way in which records go: those that meet `where`, which must all be the locked module's,
 * and all that name them, however indirectly.
 */
export async function removeRecords(
  trx: Transaction,
  site: Site,
  module: DataModule,
  where: Condition,
): Promise<Removed[]> {
  const removed: Removed[] = [];
  // With a test of the module added, SQLite would go through all its records to find a list of ids.
  const due = [where];
  for (const condition of due) {
    const rows = await trx
      .deleteFrom('moduleRecords')
      .where(toSql(condition))
      .returning(['id', 'module', 'collection', 'eventId', 'unmet'])
      .execute();
    for (const row of rows) removed.push(row);

    for (const naming of collectionsOf(module).values()) {
      for (const { field, of } of naming.links) {
        const link = valueIn(site, naming, field);
        const ids = rows.filter(({ collection }) => collection === of).map(({ id }) => id);
        for (const chunk of inChunks(ids))
          due.push(all(isIn(naming), sql`${link} in (${sql.join(chunk)})`));
      }
    }
  }
  const recordIds = removed.map(({ id }) => id);
  await deleteValues(trx, recordIds);
  await detachFiles(trx, site, { module: module.name, recordIds });
  await noteChanges(trx, site, { removed });
  return removed;
}

/**
 * For the transaction that deletes an account. It locks every module, so a record that is being
 * written is either found here, or finds its owner gone.
 */
export async function removeRecordsOf(
  trx: Transaction,
  site: Site,
  ownerId: string,
): Promise<Removed[]> {
  const modules = await trx.selectFrom('modules').select('name').orderBy('name').execute();
  const removed: Removed[][] = [];
  for (const { name } of modules) {
    const module = await lockModule(trx, site, name);
    if (!module) continue;
    // The indexes begin with the collection.
    const stored = await trx
      .selectFrom('moduleTallies')
      .select('collection')
      .distinct()
      .where('module', '=', name)
      .execute();
    for (const { collection } of stored) {
      const declared = collectionsOf(module).get(collection);
      if (declared?.outlivesOwner) await disownRecords(trx, site, declared, ownerId);
      const where = sql<boolean>`module = ${name} and collection = ${collection} and "ownerId" = ${ownerId}`;
      removed.push(await removeRecords(trx, site, module, where));
    }
  }
  return removed.flat();
}
