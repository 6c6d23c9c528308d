import type { Upload } from '../../core/http/multipart-upload';
import { Refusal } from '../../core/refusal';
import { pictureKey, type Album } from '../../core/uploads/album';
import { removePicture, withStoredPicture } from '../../core/uploads/store-picture';
import { UnknownOutcome } from '../../core/http/unavailable';
import type { Site } from '../../core/site';
import { reason } from '../refusals';
import type { BlogBody } from './tables';
import { tidyFileName } from '../../core/storage/tidy-file-name';

export const BLOG_PICTURES: Album = {
  folder: 'uploads/blogImages',
  formats: ['png', 'jpg', 'gif', 'webp'],
};

export const picturePath = (name: string): string => `/${pictureKey(BLOG_PICTURES, name)}`;

export const picturesOf = ({ images }: Pick<BlogBody, 'images'>): string[] =>
  JSON.parse(images) as string[];

async function storePicture(site: Site, upload: Upload): Promise<string> {
  try {
    return await withStoredPicture(site, BLOG_PICTURES, upload, (name) => Promise.resolve(name));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Of ten pictures, its sender needs to know which one it was.
    const named = reason('post_image_refused', {
      name: tidyFileName(upload.name),
      cause: error.reason,
    });
    throw new Refusal(named, { images: named }, error.status);
  }
}

export async function removePictures(site: Site, names: string[]): Promise<void> {
  await Promise.all(names.map((name) => removePicture(site, BLOG_PICTURES, name)));
}

/** Stores pictures for `record` to write down. All stay, or none. */
export async function withStoredPictures<Result>(
  site: Site,
  uploads: Upload[],
  record: (names: string[]) => Promise<Result>,
): Promise<Result> {
  const names: string[] = [];
  try {
    for (const upload of uploads) names.push(await storePicture(site, upload));
    return await record(names);
  } catch (error) {
    if (!(error instanceof UnknownOutcome)) await removePictures(site, names);
    throw error;
  }
}
