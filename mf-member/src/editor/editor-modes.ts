import { BLOG_MESSAGES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { blogSchema, type BlogSchema } from './blog-schema';

/** All that differs between writing a post and editing one. */
export interface EditorMode {
  schema: BlogSchema;
  submitLabel: string;
  busyLabel: string;
  successMessage: string;
  failureMessage: string;
  /** What the image picker offers. */
  imageTypes: string;
  tooManyImages: string;
  /** Whether a choice of too many pictures is turned away, or left to be thinned out. */
  refusesExtraImages: boolean;
}

export const creating = (): EditorMode => ({
  schema: blogSchema(BLOG_MESSAGES),
  submitLabel: t('Create Blog Post'),
  busyLabel: t('Creating Blog...'),
  successMessage: BLOG_MESSAGES.created(),
  failureMessage: t('An unexpected error occurred while creating the blog.'),
  imageTypes: 'image/png,image/jpeg,image/jpg,image/gif',
  tooManyImages: BLOG_MESSAGES.tooManyImagesPicked(),
  refusesExtraImages: false,
});

export const editing = (): EditorMode => ({
  schema: blogSchema(BLOG_MESSAGES.edit),
  submitLabel: t('Save Changes'),
  busyLabel: t('Saving...'),
  successMessage: BLOG_MESSAGES.updated(),
  failureMessage: t('Error updating blog'),
  imageTypes: 'image/*',
  tooManyImages: BLOG_MESSAGES.edit.tooManyImagesPicked(),
  refusesExtraImages: true,
});
