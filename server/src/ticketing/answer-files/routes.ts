import { QUESTION_LIMITS, t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { actorOf } from '../../core/http/access';
import type { App } from '../../core/http/app-type';
import { acceptForms, MEGABYTE } from '../../core/http/multipart';
import { uploadedFile } from '../../core/http/multipart-upload';
import { idParams } from '../../core/http/schemas';
import { idToLookUp, ownerInPath, type FindSubject } from '../../core/http/subjects';
import type { Site } from '../../core/site';
import { sendDownload } from '../../core/storage/downloads';
import { fileNotFound } from '../../core/storage/send-stored-file';
import { reason } from '../refusals';
import { answerFileKey } from './kept-files';
import { storeAnswerFile } from './store-answer-file';
import type { AnswerFileRow } from './tables';

const fileAnswer = z.object({ id: z.string(), name: z.string() });

const findFile = (site: Site, id: string): Promise<AnswerFileRow | undefined> =>
  site.db.read.selectFrom('answerFiles').selectAll().where('id', '=', id).executeTakeFirst();

const fileInPath: FindSubject = async (request, site) => {
  const file = await findFile(site, idToLookUp(request));
  if (!file) throw fileNotFound();
  return { ownerId: file.userId, eventId: file.eventId };
};

/** `scope` must be a plugin's own, since all of its routes will accept forms. */
async function addUploadRoute(scope: App, site: Site): Promise<void> {
  await acceptForms(scope, site.settings.DATA_DIR, {
    files: 1,
    fileBytes: QUESTION_LIMITS.fileMegabytes * MEGABYTE,
    tooLarge: reason('answer_file_too_large'),
  });

  scope.post(
    '/events/:id/answer-files',
    {
      config: { access: 'ticket:hold' },
      schema: {
        operationId: 'uploadAnswerFile',
        summary: 'Upload a file. Give the reply’s `data` as a question’s answer within a day',
        consumes: ['multipart/form-data'],
        params: idParams,
        body: z.object({ file: uploadedFile(() => t('Choose a file.')) }),
        response: { 201: z.object({ data: fileAnswer }) },
      },
    },
    async (request, reply) => {
      const { params, body } = request;
      const { id, name } = await storeAnswerFile(site, actorOf(request).id, params.id, body.file);
      return reply.status(201).send({ data: { id, name } });
    },
  );
}

export function addAnswerFileRoutes(api: App, site: Site): void {
  void api.register((scope: App) => addUploadRoute(scope, site));

  api.get(
    '/answer-files/:id',
    {
      config: { access: 'ticket:manage', subject: fileInPath },
      schema: {
        operationId: 'downloadAnswerFile',
        summary: 'Download a file that answers a question (its sender, or the event’s hosts)',
        produces: ['application/octet-stream'],
        params: idParams,
      },
    },
    async ({ params }, reply) => {
      const file = await findFile(site, params.id);
      if (!file) throw fileNotFound();
      const stored = await site.files.get(answerFileKey(file.id));
      return sendDownload(reply, stored, file.name, { 'cache-control': 'no-store' });
    },
  );

  api.get(
    '/user/:id/answer-files',
    {
      config: { access: 'account:own', subject: ownerInPath('id') },
      schema: {
        operationId: 'listAnswerFiles',
        summary: 'The files that one has uploaded as answers',
        params: idParams,
        response: { 200: z.object({ data: z.array(fileAnswer) }) },
      },
    },
    async ({ params }) => ({
      data: await site.db.read
        .selectFrom('answerFiles')
        .select(['id', 'name'])
        .where('userId', '=', params.id)
        .orderBy('createdAt')
        .execute(),
    }),
  );
}
