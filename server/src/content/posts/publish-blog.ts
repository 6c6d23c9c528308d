import { listChanges } from '../../core/journal/changes';
import type { Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import type { Site } from '../../core/site';
import type { Blog } from './blog-replies';
import { getBlog, lockBlog } from './find-blogs';

/** Publishes or withdraws a post. Told neither, it does whichever is a change. */
export function publishBlog(site: Site, by: Named, id: string, published?: boolean): Promise<Blog> {
  return site.db.write(async (trx) => {
    const before = await lockBlog(trx, site, id);
    const after = { published: (published ?? !before.published) ? 1 : 0 } as const;
    const publishedAt = before.publishedAt ?? (after.published ? site.now() : null);
    await trx
      .updateTable('blogs')
      .set({ ...after, publishedAt })
      .where('id', '=', id)
      .execute();
    await record(trx, site, 'post.publicationSet', {
      by,
      subject: { id, name: before.title },
      changes: listChanges(before, after, ['published']),
    });
    return getBlog(trx, id);
  });
}
