import { extname } from 'node:path';
import { z } from 'zod';
import { inBatches } from '../../core/database/in-batches';
import { SECOND } from '../../core/durations';
import type { App } from '../../core/http/app-type';
import type { Site } from '../../core/site';
import { sendDownload } from '../../core/storage/downloads';
import { getKeptFile } from '../../core/storage/kept-files';
import { fileNotFound, sendStoredFile } from '../../core/storage/send-stored-file';
import { PICTURE_TYPES, pictureKey, type PictureFormat } from '../../core/uploads/album';
import { widthQuery } from '../../core/uploads/serve-pictures';
import { valuesOf } from '../records/values';
import { fileIn } from './attachment';
import { timeLeftOf } from './file-links';
import { downloadKey, RECORD_FILES } from './kept-files';
import { refuse } from './refusals';

// A gallery asks for many at once.
const findFile = inBatches(async (site, ids: string[]) => {
  const rows = await site.db.read
    .selectFrom('moduleFiles')
    .innerJoin('moduleRecords', 'moduleRecords.id', 'moduleFiles.recordId')
    .leftJoin('modules', 'modules.name', 'moduleFiles.module')
    .select(['moduleFiles.id', 'field', 'type', 'fields', 'unmet', 'enabled'])
    .where('moduleFiles.id', 'in', ids)
    .execute();
  return ids.map((id) => rows.find((row) => row.id === id));
});

export function addRecordFileRoute(api: App, site: Site): void {
  api.get(
    '/record-files/:id',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'getRecordFile',
        summary: 'A record’s picture or file, at the address that the record gave',
        produces: ['application/octet-stream', ...Object.values(PICTURE_TYPES)],
        params: z.object({ id: z.string() }),
        querystring: widthQuery.extend({ token: z.string().default('') }),
      },
    },
    async ({ params: { id }, query: { token, w } }, reply) => {
      const row = await findFile(site, id);
      if (!row) throw fileNotFound();
      const timeLeft = timeLeftOf(site, token, {
        id,
        isOpen: row.unmet === 0 && row.enabled === 1,
      });
      if (timeLeft === 0) throw refuse('file_link_expired');
      const headers = { 'cache-control': `private, max-age=${Math.floor(timeLeft / SECOND)}` };

      if (row.type === 'file') {
        const { name } = fileIn(valuesOf(row).get(row.field) ?? '');
        return sendDownload(reply, await site.files.get(downloadKey(id)), name, headers);
      }
      const picture = await getKeptFile(site.files, pictureKey(RECORD_FILES, id, w));
      const format = w ? 'webp' : (extname(id).slice(1) as PictureFormat);
      return sendStoredFile(reply, picture, { ...headers, 'content-type': PICTURE_TYPES[format] });
    },
  );
}
