import { z } from 'zod';
import { sendDownload } from '../../core/storage/downloads';
import { fileNotFound } from '../../core/storage/send-stored-file';
import type { App } from '../../core/http/app-type';
import type { Site } from '../../core/site';
import { fileKey, filePath } from './blog-files';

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
      return sendDownload(reply, await site.files.get(fileKey(name)), fileName);
    },
  );
}
