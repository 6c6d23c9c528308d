import type { Site } from '../site';
import type { ClubChanges } from './club-form';
import { markSetup } from './mark-setup';

/** Saves the settings that were sent, all or none, and leaves the others as they are. */
export function saveClub(site: Site, changes: ClubChanges): Promise<void> {
  return site.db.write(async (trx) => {
    for (const [name, setting] of Object.entries(changes)) {
      const value = JSON.stringify(setting);
      await trx
        .insertInto('clubSettings')
        .values({ name, value })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
        .execute();
    }
    await markSetup(trx, 'detailsSaved');
  });
}
