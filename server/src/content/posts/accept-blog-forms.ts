import { LIMITS } from '@foyer-club/shared/rules';
import type { App } from '../../core/http/app-type';
import { acceptForms } from '../../core/http/multipart';
import { PICTURE_LIMIT } from '../../core/uploads/check-picture';
import type { Site } from '../../core/site';
import { reason } from '../refusals';

export function acceptBlogForms(scope: App, site: Site): Promise<void> {
  return acceptForms(scope, site.settings.DATA_DIR, {
    // One past the limit gets through, to be refused beside its field.
    files: LIMITS.blogImages + 1,
    tooMany: reason('post_too_many_files'),
    fileBytes: LIMITS.blogFileBytes,
    tooLarge: reason('post_file_too_large'),
    lowerLimits: new Map([['images', PICTURE_LIMIT]]),
    // The longest post and the base of its edit, in a script that takes three bytes a character.
    textMegabytes: 4,
  });
}
