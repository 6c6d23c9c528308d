import { buffer } from 'node:stream/consumers';
import { Upload } from '../http/multipart-upload';
import { Refusal } from '../http/refusal';
import type { LargeUpload } from '../http/spool-upload';
import { pictureKey, type Album } from '../images/album';
import { removePicture, withStoredPicture } from '../images/store-picture';
import type { Site } from '../site';
import type { BlogBody } from './tables';
import { tidyFileName } from './tidy-file-name';

export const BLOG_PICTURES: Album = {
  folder: 'uploads/blogImages',
  formats: ['png', 'jpg', 'gif', 'webp'],
};

export const picturePath = (name: string): string => `/${pictureKey(BLOG_PICTURES, name)}`;

export const picturesOf = ({ images }: Pick<BlogBody, 'images'>): string[] =>
  JSON.parse(images) as string[];

async function storePicture(site: Site, sent: LargeUpload): Promise<string> {
  const upload = new Upload('images', sent.name, await buffer(sent.read()));
  try {
    return await withStoredPicture(site, BLOG_PICTURES, upload, (name) => Promise.resolve(name));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Of ten pictures, its sender needs to know which one it was.
    throw Refusal.ofField('images', `${tidyFileName(sent.name)}: ${error.message}`, error.status);
  }
}

export async function removePictures(site: Site, names: string[]): Promise<void> {
  await Promise.all(names.map((name) => removePicture(site, BLOG_PICTURES, name)));
}

/** Stores pictures for `record` to write down, with one in memory at a time. All stay, or none. */
export async function withStoredPictures<Result>(
  site: Site,
  uploads: LargeUpload[],
  record: (names: string[]) => Promise<Result>,
): Promise<Result> {
  const names: string[] = [];
  try {
    for (const upload of uploads) names.push(await storePicture(site, upload));
    return await record(names);
  } catch (error) {
    await removePictures(site, names);
    throw error;
  }
}
