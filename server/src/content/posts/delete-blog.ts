import type { Site } from '../../core/site';
import { blogNotFound } from './find-blogs';
import { removeUnused } from './with-materials';

export async function deleteBlog(site: Site, id: string): Promise<void> {
  const deleted = await site.db.write((trx) =>
    trx
      .deleteFrom('blogs')
      .where('id', '=', id)
      .returning(['images', 'storedFile'])
      .executeTakeFirstOrThrow(blogNotFound),
  );
  await removeUnused(site, deleted);
}
