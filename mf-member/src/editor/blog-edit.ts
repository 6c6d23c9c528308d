import type { Blog } from '@foyer-club/shared';
import { changedFields } from '@foyer-club/shared/internal/rules';
import type { Texts } from '../drafts/draft-changes';
import { formOf, valuesOf, type BlogForm } from './blog-values';

export type BlogEdit = Partial<BlogForm> & { base: string };

/** What Edit Blog sends: the fields that differ from the post as its writer read it, and what they were. */
export function editOfPost(
  opened: Blog,
  typed: BlogForm,
  { content, ...outdated }: Texts = {},
): BlogEdit {
  const post = { ...opened, ...outdated, source: content ?? opened.source };
  const { title, description, ...body } = changedFields(formOf(valuesOf(post)), typed);
  const base = { title: post.title, description: post.description };
  if (Object.keys(body).length === 0) return { title, description, base: JSON.stringify(base) };

  const { blogType, source, link, imageSize, images, file = null } = post;
  return {
    ...(body.blogType ? typed : body),
    title,
    description,
    // It says which type the changes are meant for, should somebody else have chosen another.
    blogType: typed.blogType,
    // New pictures alone would replace the old. A form sends an empty list as empty text.
    existingImages: typed.existingImages?.length === 0 ? [''] : typed.existingImages,
    base: JSON.stringify({ ...base, blogType, source, link, imageSize, images, file }),
  };
}
