import { BLOG_MESSAGES, BLOG_TYPES } from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { editFields } from '../../core/edits/edit-fields';
import { uploadedFile } from '../../core/http/multipart-upload';
import { requiredText } from '../../core/http/schemas';
import type { Words } from '../../core/languages/words';

/** A form sends a list as a repeated field, so a list of one arrives bare, and none as empty text. */
const repeated = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  z.preprocess((sent) => [sent].flat().filter((value) => value !== ''), z.array(item));

const title = (missing: Words): z.ZodString =>
  requiredText(missing).max(LIMITS.blogTitleLength, { error: BLOG_MESSAGES.titleTooLong });

const description = (missing: Words): z.ZodString =>
  requiredText(missing).max(LIMITS.blogDescriptionLength, {
    error: BLOG_MESSAGES.descriptionTooLong,
  });

export const contentField = z
  .string({ error: () => t('Content must be text') })
  .max(LIMITS.blogContentLength, { error: BLOG_MESSAGES.contentTooLong })
  .describe('Plain text, Markdown or HTML.');

/** Which of the optional fields a post needs depends on its type: see `readBody`. */
export const newBlog = z.object({
  blogType: z.enum(BLOG_TYPES, {
    error: ({ input }) => (input ? BLOG_MESSAGES.typeInvalid() : BLOG_MESSAGES.typeRequired()),
  }),
  title: title(BLOG_MESSAGES.titleRequired),
  description: description(BLOG_MESSAGES.descriptionRequired),
  content: contentField.optional(),
  link: z
    .string({ error: BLOG_MESSAGES.linkInvalid })
    .trim()
    .max(LIMITS.linkLength, { error: BLOG_MESSAGES.linkTooLong })
    .optional(),
  // Text here is the present file's path, or a picker left empty. Neither is a new file.
  file: z
    .preprocess(
      (file) => (typeof file === 'string' || file === null ? undefined : file),
      uploadedFile(() => t('Send one file.')).optional(),
    )
    .optional(),
  images: repeated(uploadedFile(() => t('Send each image as a file.'))).optional(),
  imageSize: z
    .string({ error: BLOG_MESSAGES.imageSizeInvalid })
    .optional()
    .describe('square or sixByNine.'),
});
export type NewBlog = z.output<typeof newBlog>;

export const sentBlog = newBlog.extend({
  draftId: z
    .string({ error: () => t('The draft id must be text of at most 100 characters.') })
    .max(100)
    .optional()
    .describe('Unique to this post. Sending it again changes that post, and makes no second one.'),
});

export const blogChanges = newBlog
  .extend({
    title: title(BLOG_MESSAGES.edit.titleRequired),
    description: description(BLOG_MESSAGES.edit.descriptionRequired),
    existingImages: repeated(
      z.string({ error: () => t('Name each kept image by its path.') }),
    ).describe(
      'The paths of the images to keep, in order. Without it, new images replace the old.',
    ),
    ...editFields,
  })
  .partial();
export type BlogChanges = z.output<typeof blogChanges>;
