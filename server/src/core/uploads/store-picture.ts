import type { Upload } from '../http/multipart-upload';
import { UnknownOutcome } from '../http/unavailable';
import type { Site } from '../site';
import { removeKeptFile } from '../storage/kept-files';
import { newFileId } from '../storage/new-file-id';
import { PICTURE_WIDTHS, pictureKey, type Album } from './album';
import { preparePicture } from './prepare-picture';

/**
 * Checks and stores a picture under an unguessable name, which `record` then writes to the
 * database. If anything fails, no file is left behind. Nest calls to store several.
 */
export async function withStoredPicture<Result>(
  site: Site,
  album: Album,
  upload: Upload,
  record: (name: string, storedBytes: number) => Promise<Result>,
): Promise<Result> {
  const { format, renditions } = await preparePicture(upload, album);

  const name = `${await newFileId(site)}.${format}`;
  try {
    for (const { width, bytes } of renditions) {
      await site.files.put(pictureKey(album, name, width), bytes);
    }
    return await record(
      name,
      renditions.reduce((sum, { bytes }) => sum + bytes.length, 0),
    );
  } catch (error) {
    if (!(error instanceof UnknownOutcome)) await removePicture(site, album, name);
    throw error;
  }
}

/** Removes a picture that nothing names any more. A failure is logged, since the work is done. */
export async function removePicture(site: Site, album: Album, name: string): Promise<void> {
  const keys = [undefined, ...PICTURE_WIDTHS].map((width) => pictureKey(album, name, width));
  await Promise.all(
    keys.map((key) =>
      removeKeptFile(site.files, key).catch((err: unknown) =>
        site.log.warn({ err, key }, 'A picture could not be removed'),
      ),
    ),
  );
}
