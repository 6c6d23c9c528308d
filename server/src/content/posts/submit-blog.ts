import { createHash } from 'node:crypto';
import { isUniqueViolation } from '../../core/database/dialect';
import type { Site } from '../../core/site';
import type { NewBlog } from './blog-form';
import type { Blog } from './blog-replies';
import { createBlog, saveNewBlog, type Author } from './create-blog';
import { saveChanges } from './update-blog';
import { withMaterials } from './with-materials';

const idOfDraft = (authorId: string, draftId: string): string =>
  createHash('sha256').update(`${authorId}/${draftId}`).digest('hex').slice(0, 24);

/** Makes one post of a draft however often it is sent, since its sender may have missed the reply. */
export function submitBlog(
  site: Site,
  author: Author,
  { draftId, ...form }: NewBlog & { draftId?: string },
): Promise<Blog> {
  if (!draftId) return createBlog(site, author, form);

  const id = idOfDraft(author.id, draftId);
  return withMaterials(site, author, form.blogType, form, (materials) =>
    saveNewBlog(site, { id, author }, form, materials).catch((error: unknown) => {
      if (!isUniqueViolation(error)) throw error;
      // The writer may have gone on editing before sending it again.
      return saveChanges(site, author, id, form, materials);
    }),
  );
}
