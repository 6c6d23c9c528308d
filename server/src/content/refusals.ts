import { BLOG_MESSAGES } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { defineRefusals } from '../core/refusals/define-refusals';
import { tooMany } from '../core/refusals/too-many';
import type { Reason } from '../core/refusals/wording';

/** The form for a new post and the one for changing a post word these differently. */
const byForm =
  (name: keyof typeof BLOG_MESSAGES & keyof typeof BLOG_MESSAGES.edit) =>
  ({ isEdit }: { isEdit: boolean }): string =>
    (isEdit ? BLOG_MESSAGES.edit : BLOG_MESSAGES)[name]();

export const { reason, refuse } = defineRefusals({
  // Posts
  post_not_found: [404, () => t('Blog not found.')],
  post_content_required: [400, byForm('contentRequired')],
  post_link_required: [400, byForm('linkRequired')],
  post_link_invalid: [400, byForm('linkInvalid')],
  post_file_required: [400, byForm('fileRequired')],
  post_file_empty: [400, BLOG_MESSAGES.fileEmpty],
  post_file_too_large: [413, BLOG_MESSAGES.fileTooLarge],
  post_too_many_files: [413, BLOG_MESSAGES.tooManyImages],
  post_image_size_invalid: [400, byForm('imageSizeInvalid')],
  post_images_required: [400, BLOG_MESSAGES.imagesRequired],
  post_too_many_images: [400, BLOG_MESSAGES.tooManyImages],
  post_image_unknown: [400, () => t('An image to keep is not one of this post’s images.')],
  // Sent with the status of its cause.
  post_image_refused: [
    400,
    ({ name, cause }: { name: string; cause: Reason }, say) => `${name}: ${say(cause)}`,
  ],

  // Contact
  message_not_found: [404, () => t('Message not found.')],
  too_many_messages: [429, tooMany(() => t('Too many messages.'))],
  too_many_messages_from_network: [429, tooMany(() => t('Too many messages from your network.'))],
});
