import type { BlogType } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { removeFile, withStoredFile, type FileColumns } from './blog-files';
import type { BlogChanges } from './blog-form';
import { picturesOf, removePictures, withStoredPictures } from './blog-pictures';
import type { Named } from '../../core/journal/named';
import { renderInWorker } from '../../core/rich-text/render-in-worker';
import type { RenderedContent } from '../../core/rich-text/rendered-content';
import type { BlogBody } from './tables';

/** What takes time to make from a form, and so is made before a transaction begins. */
export interface Materials {
  rendered?: RenderedContent;
  file?: FileColumns;
  pictures: string[];
}

/** Renders or stores what a post of this type uses. If `record` fails, no file is left behind. */
export async function withMaterials<Result>(
  site: Site,
  by: Named,
  blogType: BlogType,
  { content, file, images = [] }: BlogChanges,
  record: (materials: Materials) => Promise<Result>,
): Promise<Result> {
  if (blogType === 'images') {
    if (images.length > LIMITS.blogImages) throw refuse('post_too_many_images').at('images');
    return withStoredPictures(site, images, (pictures) => record({ pictures }));
  }
  if (blogType === 'file') {
    return withStoredFile(site, file, (stored) => record({ file: stored, pictures: [] }));
  }
  const rendered =
    blogType === 'content' && content ? await renderInWorker(by.id ?? '', content) : undefined;
  return record({ rendered, pictures: [] });
}

type Uploads = Pick<BlogBody, 'images' | 'storedFile'>;

/** Removes the pictures and file that a post had `before` and, if it still exists, has no longer. */
export async function removeUnused(site: Site, before: Uploads, after?: Uploads): Promise<void> {
  const kept = after ? picturesOf(after) : [];
  await removePictures(
    site,
    picturesOf(before).filter((name) => !kept.includes(name)),
  );
  const { storedFile } = before;
  if (storedFile && storedFile !== after?.storedFile) await removeFile(site, storedFile);
}
