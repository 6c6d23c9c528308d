import { BLOG_MESSAGES } from '@foyer-club/shared/internal/rules';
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

export const CREATING: EditorMode = {
  schema: blogSchema(BLOG_MESSAGES),
  submitLabel: 'Create Blog Post',
  busyLabel: 'Creating Blog...',
  successMessage: BLOG_MESSAGES.created(),
  failureMessage: 'An unexpected error occurred while creating the blog.',
  imageTypes: 'image/png,image/jpeg,image/jpg,image/gif',
  tooManyImages: BLOG_MESSAGES.tooManyImagesPicked(),
  refusesExtraImages: false,
};

export const EDITING: EditorMode = {
  schema: blogSchema(BLOG_MESSAGES.edit),
  submitLabel: 'Save Changes',
  busyLabel: 'Saving...',
  successMessage: BLOG_MESSAGES.updated(),
  failureMessage: 'Error updating blog',
  imageTypes: 'image/*',
  tooManyImages: BLOG_MESSAGES.edit.tooManyImagesPicked(),
  refusesExtraImages: true,
};
