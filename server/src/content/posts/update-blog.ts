import { listChanges } from '../../core/journal/changes';
import type { Named } from '../../core/journal/named';
import { record } from '../../core/journal/record';
import type { Site } from '../../core/site';
import type { BlogChanges } from './blog-form';
import type { Blog } from './blog-replies';
import { getBlog, lockBlog } from './find-blogs';
import { mergeBlog } from './merge-blog';
import { readBody } from './read-body';
import { removeUnused, withMaterials, type Materials } from './with-materials';

const FIELDS = [
  'title',
  'description',
  'blogType',
  'link',
  'images',
  'imageSize',
  'storedFile',
  'content',
] as const;

export async function saveChanges(
  site: Site,
  by: Named,
  id: string,
  form: BlogChanges,
  materials: Materials,
): Promise<Blog> {
  const { before, after, blog } = await site.db.write(async (trx) => {
    const before = await lockBlog(trx, site, id);
    const { changes, used } = mergeBlog(form, materials, before);
    const { blogType = before.blogType, title, description } = changes;
    const after = readBody(blogType, changes, used, before);
    const saved = await trx
      .updateTable('blogs')
      .set({ title, description, ...after, updatedAt: site.now() })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
    await record(trx, site, 'post.changed', {
      by,
      subject: { id, name: before.title },
      changes: listChanges(before, saved, FIELDS),
    });
    return { before, after, blog: await getBlog(trx, id) };
  });
  await removeUnused(site, before, after);
  // The editor may have chosen to keep somebody else's upload.
  const storedFile = materials.file?.storedFile ?? null;
  await removeUnused(site, { images: JSON.stringify(materials.pictures), storedFile }, after);
  return blog;
}

/** Applies the fields that were sent, and leaves the others as they are. */
export async function updateBlog(
  site: Site,
  by: Named,
  id: string,
  form: BlogChanges,
): Promise<Blog> {
  const blogType = form.blogType ?? (await getBlog(site.db.read, id)).blogType;
  return withMaterials(site, by, blogType, form, (materials) =>
    saveChanges(site, by, id, form, materials),
  );
}
