import type { Club } from '@foyer-club/shared/rules';
import { listChanges } from '../journal/changes';
import type { Named } from '../journal/named';
import { record } from '../journal/record';
import type { Site } from '../site';
import type { ClubChanges } from './club-form';
import { markSetup } from './mark-setup';
import { readClub } from './read-club';

/** Saves the settings that were sent, all or none, and leaves the others as they are. */
export function saveClub(site: Site, by: Named, changes: ClubChanges): Promise<void> {
  return site.db.write(async (trx) => {
    const before = await readClub(site, trx);
    for (const [name, setting] of Object.entries(changes)) {
      const value = JSON.stringify(setting);
      await trx
        .insertInto('clubSettings')
        .values({ name, value })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
        .execute();
    }
    await markSetup(trx, 'detailsSaved');
    await record(trx, site, 'club.changed', {
      by,
      subject: before,
      changes: listChanges(
        before,
        await readClub(site, trx),
        Object.keys(before) as (keyof Club)[],
      ),
    });
  });
}
