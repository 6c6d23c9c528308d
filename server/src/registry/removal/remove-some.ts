import { sql } from 'kysely';
import type { Transaction } from '../../core/database/open-database';
import type { Site } from '../../core/site';
import type { DataModule } from '../records/collection';
import { toSql, type Condition } from '../records/conditions';
import { removeRecords } from '../records/remove-records';

/** A scan at the door waits for one such step at most. */
const RECORDS_AT_ONCE = 200;

/**
 * One step in removing all of a locked module's records that meet `where`. It follows no link, so
 * those that name them must meet it too. False if none was left.
 */
export async function removeSome(
  trx: Transaction,
  site: Site,
  module: DataModule,
  where: Condition,
): Promise<boolean> {
  // Event by event, so that a step changes few tallies.
  const some = sql`select id from "moduleRecords" where module = ${module.name} and ${toSql(where)}
    order by collection, "eventId", "createdAt" limit ${sql.lit(RECORDS_AT_ONCE)}`;
  const removed = await removeRecords(trx, site, { ...module, schema: {} }, sql`id in (${some})`);
  return removed.length > 0;
}
