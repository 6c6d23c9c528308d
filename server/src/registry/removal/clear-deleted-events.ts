import { sql } from 'kysely';
import { giveWay } from '../../core/heavy-work/give-way';
import type { Site } from '../../core/site';
import { lockModule, readDataModules } from '../records/collection';
import { removeSome } from './remove-some';

export const CLEARING_FAILED = 'A deleted event’s records could not be removed';

/** With the module's lock, a record that was being written is either found, or finds its event gone. */
function clearSome(site: Site, name: string): Promise<boolean> {
  return site.db.write(async (trx) => {
    const module = await lockModule(trx, site, name);
    const left = await trx
      .selectFrom('moduleTallies')
      .innerJoin('events', 'events.id', 'moduleTallies.eventId')
      .select(['collection', 'eventId'])
      .where('module', '=', name)
      .where('deletedAt', 'is not', null)
      .limit(1)
      .executeTakeFirst();
    if (!module || !left) return false;
    const { collection, eventId } = left;
    return removeSome(
      trx,
      site,
      module,
      sql`collection = ${collection} and "eventId" = ${eventId}`,
    );
  });
}

/** No list or count holds a deleted event's records, so they can go in steps after it. */
export async function clearDeletedEvents(site: Site, stopping?: AbortSignal): Promise<void> {
  for (const { name, schema } of await readDataModules(site.db.read)) {
    if (!schema.collections) continue;
    while (!stopping?.aborted && (await clearSome(site, name))) await giveWay();
  }
}
