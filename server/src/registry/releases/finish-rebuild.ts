// In steps, so that the rest of the site can write meanwhile. The module's row says how far it has
// come, so any number of processes can share the work, and a restart loses none.
import { giveWay } from '../../core/heavy-work/give-way';
import type { Site } from '../../core/site';
import { collectionsOf, lockModule } from '../records/collection';
import { deriveSome } from '../records/follow-schema';
import type { Rebuild } from '../records/tables';

export const REBUILD_FAILED = 'A module’s records could not be held to its new rules';

const DONE = JSON.stringify({ collections: [] } satisfies Rebuild);

/** False once nothing is left. */
function rebuildSome(site: Site, name: string): Promise<boolean> {
  return site.db.write(async (trx) => {
    const module = await lockModule(trx, site, name);
    const [first, ...others] = module?.rebuild?.collections ?? [];
    if (!module || first === undefined) return false;
    const collection = collectionsOf(module).get(first);
    const after = collection && (await deriveSome(trx, collection, module.rebuild?.after));
    const left: Rebuild = { collections: after ? [first, ...others] : others, after };
    await trx
      .updateTable('modules')
      .set({ rebuild: JSON.stringify(left) })
      .where('name', '=', name)
      .execute();
    return true;
  });
}

export async function finishRebuild(
  site: Site,
  name: string,
  stopping?: AbortSignal,
): Promise<void> {
  while (!stopping?.aborted && (await rebuildSome(site, name))) await giveWay();
  await site.db.write(async (trx) => {
    await trx
      .updateTable('registry')
      .set((eb) => ({ revision: eb('revision', '+', 1) }))
      .execute();
    // Unless a newer release has begun it again.
    await trx
      .updateTable('modules')
      .set({ rebuild: null })
      .where((eb) => eb.and({ name, rebuild: DONE }))
      .execute();
  });
}

/** For those that a restart or an outage cut short. */
export async function finishRebuilds(site: Site, stopping?: AbortSignal): Promise<void> {
  const modules = site.db.read.selectFrom('modules').select('name');
  for (const { name } of await modules.where('rebuild', 'is not', null).execute())
    await finishRebuild(site, name, stopping);
}
