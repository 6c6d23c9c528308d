import { lockRows } from '../database/dialect';
import type { Upload } from '../http/multipart-upload';
import type { Album } from '../uploads/album';
import { removePicture, withStoredPicture } from '../uploads/store-picture';
import type { Site } from '../site';

export const LOGOS: Album = { folder: 'uploads/clubLogo', formats: ['png', 'jpg'] };

/** Records the logo's file name, and gives the one that it replaces. */
function swapLogoFile(site: Site, file: string | null): Promise<string | null> {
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
    return JSON.parse(before.value) as string | null;
  });
}

/** Makes a picture the logo or, given none, leaves the club without one. */
export async function setLogo(site: Site, upload: Upload | undefined): Promise<void> {
  const replaced = upload
    ? await withStoredPicture(site, LOGOS, upload, (file) => swapLogoFile(site, file))
    : await swapLogoFile(site, null);
  if (replaced) await removePicture(site, LOGOS, replaced);
}
