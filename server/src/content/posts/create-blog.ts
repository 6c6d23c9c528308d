import { newId } from '../../core/database/new-id';
import type { Site } from '../../core/site';
import type { NewBlog } from './blog-form';
import type { Blog } from './blog-replies';
import { getBlog } from './find-blogs';
import { readBody } from './read-body';
import { withMaterials, type Materials } from './with-materials';

export function saveNewBlog(
  site: Site,
  { id, authorId }: { id: string; authorId: string },
  form: NewBlog,
  materials: Materials,
): Promise<Blog> {
  const { blogType, title, description } = form;
  return site.db.write(async (trx) => {
    const body = readBody(blogType, form, materials);
    const times = { createdAt: site.now(), updatedAt: site.now() };
    await trx
      .insertInto('blogs')
      .values({ id, title, description, authorId, published: 0, ...times, ...body })
      .execute();
    return getBlog(trx, id);
  });
}

export function createBlog(site: Site, authorId: string, form: NewBlog): Promise<Blog> {
  const id = newId();
  return withMaterials(site, form.blogType, form, (materials) =>
    saveNewBlog(site, { id, authorId }, form, materials),
  );
}
