import { BLOG_MESSAGES, LIMITS } from '@foyer-club/shared/rules';
import type { App } from '../http/app-type';
import { acceptForms } from '../http/multipart';
import { spoolUploads } from '../http/spool-upload';
import { PICTURE_LIMIT } from '../images/check-picture';
import type { Site } from '../site';

const FILE_LIMIT = { fileBytes: LIMITS.blogFileBytes, tooLarge: BLOG_MESSAGES.fileTooLarge };

export async function acceptBlogForms(scope: App, site: Site): Promise<void> {
  const spool = spoolUploads(scope, site.settings.DATA_DIR);
  await acceptForms(scope, {
    // One past each limit gets through, to be refused in the form's own words.
    files: LIMITS.blogImages + 1,
    fileBytes: FILE_LIMIT.fileBytes + 1,
    tooLarge: FILE_LIMIT.tooLarge,
    tooMany: BLOG_MESSAGES.tooManyImages,
    // The longest post, in a script that takes three bytes a character.
    fieldMegabytes: 2,
    receiveFile: (request, part) =>
      spool(request, part, part.fieldname === 'file' ? FILE_LIMIT : PICTURE_LIMIT),
  });
}
