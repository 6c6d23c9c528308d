import { create as contentDisposition } from 'content-disposition';
import { z } from 'zod';
import { fileNotFound, sendStoredFile } from '../../core/storage/send-stored-file';
import type { App } from '../../core/http/app-type';
import type { Site } from '../../core/site';
import { fileKey, filePath } from './blog-files';

/** Serves posts' files so that, whatever one holds, a browser saves it and never runs it. */
export function serveDownloads(app: App, site: Site): void {
  app.get(
    filePath(':name'),
    { schema: { params: z.object({ name: z.string() }) } },
    async ({ params: { name } }, reply) => {
      if (!/^\w+$/.test(name)) throw fileNotFound();
      const { fileName } = await site.db.read
        .selectFrom('blogs')
        .select('fileName')
        .where('storedFile', '=', name)
        .executeTakeFirstOrThrow(fileNotFound);
      return sendStoredFile(reply, await site.files.get(fileKey(name)), {
        // Under its real type, an uploaded script would pass the pages' `script-src 'self'`.
        'content-type': 'application/octet-stream',
        'x-content-type-options': 'nosniff',
        'content-disposition': contentDisposition(fileName),
        'content-security-policy': "default-src 'none'; sandbox",
      });
    },
  );
}
