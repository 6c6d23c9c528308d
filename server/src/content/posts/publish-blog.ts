import { sql } from 'kysely';
import type { Site } from '../../core/site';
import type { Blog } from './blog-replies';
import { getBlog } from './find-blogs';

/** Publishes or withdraws a post. Told neither, it does whichever is a change. */
export function publishBlog(site: Site, id: string, published?: boolean): Promise<Blog> {
  const chosen = published ? 1 : 0;
  return site.db.write(async (trx) => {
    await trx
      .updateTable('blogs')
      .set({ published: published === undefined ? sql`1 - published` : chosen })
      .where('id', '=', id)
      .execute();
    return getBlog(trx, id);
  });
}
