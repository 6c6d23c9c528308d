import type { Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import type { Site } from '../../core/site';
import { blogNotFound } from './find-blogs';
import { removeUnused } from './with-materials';

export async function deleteBlog(site: Site, by: Named, id: string): Promise<void> {
  const deleted = await site.db.write(async (trx) => {
    const row = await trx
      .deleteFrom('blogs')
      .where('id', '=', id)
      .returning(['title', 'images', 'storedFile'])
      .executeTakeFirstOrThrow(blogNotFound);
    await record(trx, site, 'post.deleted', { by, subject: { id, name: row.title } });
    return row;
  });
  await removeUnused(site, deleted);
}
