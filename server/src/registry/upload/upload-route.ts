import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import { inTurn } from '../../core/heavy-work/in-turn';
import type { App } from '../../core/http/app-type';
import { spoolUploads } from '../../core/http/spool-upload';
import { callerOf } from '../../core/journal/named';
import type { Site } from '../../core/site';
import { versionReply } from '../platform-replies';
import { refuse } from '../refusals';
import { signatureOf } from '../releases/signature';
import { canaryPercent, moduleParams, TEAM } from '../team-access';
import { publishVersion } from './publish-version';
import { ARCHIVE_LIMIT, readArchive } from './read-archive';

const querystring = z
  .object({
    as: z
      .enum(['release', 'preview', 'canary'], {
        error: () => t('Publish as release, preview or canary.'),
      })
      .default('release'),
    percent: z.preprocess(Number, canaryPercent).optional(),
  })
  .refine(({ as, percent }) => (as === 'canary') === (percent !== undefined), {
    path: ['percent'],
    error: () => t('A canary needs a percent, and nothing else takes one.'),
  });

export function addUploadRoute(api: App, site: Site): void {
  void api.register((scope: App, _options, done) => {
    // The body stays unread, for the route to take as a stream.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _body, parsed) => parsed(null));
    const spool = spoolUploads(scope, site.settings.DATA_DIR);

    scope.post(
      '/platform/modules/:name/versions',
      {
        config: TEAM,
        schema: {
          operationId: 'publishVersion',
          summary: 'Upload a version, as a gzipped tar of its folder',
          consumes: ['application/gzip'],
          params: moduleParams,
          querystring,
          response: { 201: versionReply },
        },
      },
      async (request, reply) => {
        if (!/^application\/(x-)?gzip\b/i.test(request.headers['content-type'] ?? '')) {
          throw refuse('upload_not_gzip');
        }
        const { as, percent = 0 } = request.query;
        const entry = { kind: 'module.uploaded', by: callerOf(request) } as const;
        const publication = {
          name: request.params.name,
          by: signatureOf(request),
          entry,
          as,
          percent,
        };
        if (Number(request.headers['content-length']) > ARCHIVE_LIMIT.bytes)
          throw ARCHIVE_LIMIT.refusal();
        const upload = await spool(request, request.raw, ARCHIVE_LIMIT).catch((error: unknown) => {
          throw request.raw.readableAborted ? refuse('upload_cut_short') : error;
        });
        const published = await inTurn(`module ${publication.name}`, async () =>
          publishVersion(site, await readArchive(upload.read()), publication),
        );
        return reply.status(201).send(published);
      },
    );
    done();
  });
}
