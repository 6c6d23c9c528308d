import { giveWay } from '../../core/heavy-work/give-way';
import type { Site } from '../../core/site';
import { lockModule } from '../records/collection';
import { changeModule } from '../releases/change-module';
import { FOYER } from '../releases/signature';
import { dataOf } from '../schema/accept-schema';
import { removeSome } from './remove-some';

/** False once none is left, or a rival call has finished and the module may have new ones. */
function deleteSome(site: Site, name: string): Promise<boolean> {
  return site.db.write(async (trx) => {
    const module = await lockModule(trx, site, name);
    const row = await trx
      .selectFrom('modules')
      .select('isDeleting')
      .where('name', '=', name)
      .executeTakeFirst();
    if (!module || !row?.isDeleting) return false;
    return removeSome(trx, site, module, true);
  });
}

/** Deletes the records and settings of a module that is marked `isDeleting`. */
export async function deleteData(site: Site, name: string): Promise<void> {
  while (await deleteSome(site, name)) await giveWay();

  await changeModule(site, { name, by: FOYER }, ({ modules, module }) => {
    if (!module.isDeleting) return;
    const live = modules.find((other) => other.name === name)?.live;
    // With no record left, nothing holds back what the live version declares.
    module.schema = dataOf(live ?? {});
    module.awaited = undefined;
    module.settings = {};
    module.isDeleting = false;
  });
}
