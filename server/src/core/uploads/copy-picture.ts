import { extname } from 'node:path';
import type { Refusal } from '../refusal';
import { UnknownOutcome } from '../http/unavailable';
import type { Site } from '../site';
import { newFileId } from '../storage/new-file-id';
import { PICTURE_WIDTHS, pictureKey, type Album } from './album';
import { removePicture } from './store-picture';

/** As `withStoredPicture`, for a copy of a stored picture. Either can be removed without the other. */
export async function withCopiedPicture<Result>(
  site: Site,
  album: Album,
  original: { name: string; ifMissing: Refusal },
  record: (name: string) => Promise<Result>,
): Promise<Result> {
  const name = (await newFileId(site)) + extname(original.name);
  try {
    for (const width of [undefined, ...PICTURE_WIDTHS]) {
      const file = await site.files.get(pictureKey(album, original.name, width));
      if (!file) throw original.ifMissing;
      await site.files.put(pictureKey(album, name, width), file.body);
    }
    return await record(name);
  } catch (error) {
    if (!(error instanceof UnknownOutcome)) await removePicture(site, album, name);
    throw error;
  }
}
