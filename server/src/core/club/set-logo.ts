import { lockRows } from '../database/dialect';
import type { Upload } from '../http/multipart-upload';
import { listChanges } from '../journal/changes';
import type { Named } from '../journal/named';
import { record } from '../journal/record';
import { removePicture, withStoredPicture } from '../uploads/store-picture';
import type { Site } from '../site';
import { LOGOS } from './logos';
import { readClubSettings } from './read-club';

/** Records the logo's file name, and gives the one that it replaces. */
function swapLogoFile(site: Site, by: Named, file: string | null): Promise<string | null> {
  return site.db.write(async (trx) => {
    // There must be a row to lock, so that two uploads take turns and no file is orphaned.
    await trx
      .insertInto('clubSettings')
      .values({ name: 'logoFile', value: 'null' })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const before = await trx
      .selectFrom('clubSettings')
      .select('value')
      .where('name', '=', 'logoFile')
      .modifyEnd(lockRows(site.db))
      .executeTakeFirstOrThrow();
    await trx
      .updateTable('clubSettings')
      .set({ value: JSON.stringify(file) })
      .where('name', '=', 'logoFile')
      .execute();
    const replaced = JSON.parse(before.value) as string | null;
    await record(trx, site, file ? 'club.logoSet' : 'club.logoRemoved', {
      by,
      subject: await readClubSettings(site, trx),
      changes: listChanges({ logo: replaced }, { logo: file }, ['logo']),
    });
    return replaced;
  });
}

/** Makes a picture the logo or, given none, leaves the club without one. */
export async function setLogo(site: Site, by: Named, upload: Upload | undefined): Promise<void> {
  const replaced = upload
    ? await withStoredPicture(site, LOGOS, upload, (file) => swapLogoFile(site, by, file))
    : await swapLogoFile(site, by, null);
  if (replaced) await removePicture(site, LOGOS, replaced);
}
