import { newId } from '../../core/database/new-id';
import { record } from '../../core/journal/record';
import type { Site } from '../../core/site';
import type { NewBlog } from './blog-form';
import type { Blog } from './blog-replies';
import { getBlog } from './find-blogs';
import { readBody } from './read-body';
import { withMaterials, type Materials } from './with-materials';

export interface Author {
  id: string;
  name: string;
}

export function saveNewBlog(
  site: Site,
  { id, author }: { id: string; author: Author },
  form: NewBlog,
  materials: Materials,
): Promise<Blog> {
  const { blogType, title, description } = form;
  return site.db.write(async (trx) => {
    const body = readBody(blogType, form, materials);
    const times = { createdAt: site.now(), updatedAt: site.now() };
    await trx
      .insertInto('blogs')
      .values({ id, title, description, authorId: author.id, published: 0, ...times, ...body })
      .execute();
    await record(trx, site, 'post.created', { by: author, subject: { id, name: title } });
    return getBlog(trx, id);
  });
}

export function createBlog(site: Site, author: Author, form: NewBlog): Promise<Blog> {
  const id = newId();
  return withMaterials(site, author, form.blogType, form, (materials) =>
    saveNewBlog(site, { id, author }, form, materials),
  );
}
