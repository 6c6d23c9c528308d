import type { Edit } from '@foyer-club/shared/internal/rules';
import type { Club } from '@foyer-club/shared/rules';
import { lockName } from '../database/dialect';
import { checkMerged, mergeEdit } from '../edits/merge-edit';
import { askFirst } from '../edits/review';
import { listChanges } from '../journal/changes';
import type { Named } from '../journal/named';
import { record } from '../journal/record';
import type { Site } from '../site';
import { type ClubChanges, clubChanges } from './club-form';
import { findConsequences } from './find-consequences';
import { markSetup } from './mark-setup';
import { readClubSettings } from './read-club';
import { withoutBuiltIn } from './translations';

/** Saves the settings that were sent, all or none, and leaves the others as they are. */
export function saveClub(
  site: Site,
  by: Named,
  { base, agreed, ...sent }: ClubChanges & Edit,
): Promise<void> {
  const edit = { base, agreed };
  return site.db.write(async (trx) => {
    await lockName(trx, site.db, 'club settings');
    const before = await readClubSettings(site, trx);
    const changes = checkMerged(clubChanges, mergeEdit(edit, sent, before));
    if (changes.translations) changes.translations = withoutBuiltIn(changes.translations);
    for (const [name, setting] of Object.entries(changes)) {
      const value = JSON.stringify(setting);
      await trx
        .insertInto('clubSettings')
        .values({ name, value })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
        .execute();
    }
    await markSetup(trx, 'detailsSaved');
    const after = await readClubSettings(site, trx);
    await record(trx, site, 'club.changed', {
      by,
      subject: before,
      changes: listChanges(before, after, Object.keys(before) as (keyof Club)[]),
    });
    await askFirst(edit, () => findConsequences(trx, site.now(), before, after));
  });
}
