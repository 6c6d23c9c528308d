import { sql } from 'kysely';
import { z } from 'zod';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { idParams } from '../../core/http/schemas';
import { eventInPath, ownerInPath } from '../../core/http/subjects';
import type { Person } from '../../core/policies/ties';
import type { Site } from '../../core/site';
import { fileIn, isFileType } from '../record-files/attachment';
import { tokenFor } from '../record-files/file-links';
import { findOwnRecords } from './own-records';

const ownFile = z.object({
  id: z.string(),
  name: z.string(),
  module: z.string(),
  token: z.string().describe('For `GET /record-files/{id}`, for 15 minutes or more.'),
});

async function listOwnFiles(site: Site, person: Person): Promise<z.infer<typeof ownFile>[]> {
  const records = await findOwnRecords(site.db.read, person, ({ fields }) =>
    [...fields.values()].some(({ type }) => isFileType(type)),
  );
  return records.flatMap(({ collection, values, row: { module } }) =>
    [...values]
      .filter(([field]) => isFileType(collection.fields.get(field)?.type))
      .map(([, value]) => {
        const { id, name } = fileIn(value);
        return { id, name, module, token: tokenFor(site, { id, isOpen: false }) };
      }),
  );
}

export function addRecordPrivacyRoutes(api: App, site: Site): void {
  api.get(
    '/user/:id/record-files',
    {
      config: { access: 'account:own', subject: ownerInPath('id') },
      schema: {
        operationId: 'listOwnRecordFiles',
        summary: 'The pictures and files in one’s own records',
        params: idParams,
        response: { 200: z.object({ data: z.array(ownFile) }) },
      },
    },
    async (request) => ({ data: await listOwnFiles(site, actorOf(request)) }),
  );

  api.get(
    '/events/:id/record-count',
    {
      config: { access: 'event:manage', subject: eventInPath('id') },
      schema: {
        operationId: 'countEventRecords',
        summary: 'How many records modules keep for an event. Deleting it deletes them',
        params: idParams,
        response: { 200: z.object({ count: z.int() }) },
      },
    },
    ({ params }) =>
      site.db.read
        .selectFrom('moduleTallies')
        .select(sql<number>`coalesce(sum(count), 0)`.as('count'))
        .where('eventId', '=', params.id)
        .executeTakeFirstOrThrow(),
  );
}
