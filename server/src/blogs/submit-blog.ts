import { createHash } from 'node:crypto';
import { isUniqueViolation } from '../database/dialect';
import type { Site } from '../site';
import type { NewBlog } from './blog-form';
import type { Blog } from './blog-replies';
import { createBlog } from './create-blog';
import { getBlog } from './find-blogs';
import { updateBlog } from './update-blog';

const idOfDraft = (authorId: string, draftId: string): string =>
  createHash('sha256').update(`${authorId}/${draftId}`).digest('hex').slice(0, 24);

/** Makes one post of a draft however often it is sent, since its sender may have missed the reply. */
export async function submitBlog(
  site: Site,
  authorId: string,
  { draftId, ...form }: NewBlog & { draftId?: string },
): Promise<Blog> {
  if (!draftId) return createBlog(site, authorId, form);

  const id = idOfDraft(authorId, draftId);
  const earlier = site.db.read.selectFrom('blogs').select('id').where('id', '=', id);
  // The writer may have gone on editing before sending it again.
  if (await earlier.executeTakeFirst()) return updateBlog(site, id, form);

  try {
    return await createBlog(site, authorId, form, id);
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    return getBlog(site.db.read, id);
  }
}
