import { z } from 'zod';
import type { App } from '../core/http/app-type';
import type { Site } from '../core/site';
import { addCrashesRoute } from './crashes/crashes-route';
import { registryModuleSchema } from './versions/manifest-schema';
import { addPerEventRoutes } from './per-event/routes';
import { modulesReply } from './platform-replies';
import { addPreviewRoutes } from './previews/preview-routes';
import { addRecordExportRoutes } from './record-export/export-routes';
import { addRecordFileRoute } from './record-files/file-route';
import { addRecordPrivacyRoutes } from './record-privacy/routes';
import { addRecordRoutes } from './records/routes';
import { listModules } from './releases/list-modules';
import { addReleaseRoutes } from './releases/release-routes';
import { addRemovalRoute } from './removal/removal-route';
import { addReportRoute } from './reports/report-route';
import { ReportTally } from './reports/report-tally';
import { addSchemaRoutes } from './schema/schema-routes';
import { resolveForRequest } from './serving/resolve-for-request';
import { addTokenRoutes } from './tokens/token-routes';
import { addUploadRoute } from './upload/upload-route';

export function addPlatformRoutes(api: App, site: Site): void {
  const tally = new ReportTally(site);
  api.addHook('onClose', () => tally.flush());

  api.get(
    '/platform/registry',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'getRegistry',
        summary:
          'The version of each module that this browser gets, with its routes and menu entries',
        querystring: z.object({ safe: z.string().optional() }),
        response: { 200: z.object({ modules: z.array(registryModuleSchema) }) },
      },
    },
    async ({ query }, reply) => ({
      modules: await resolveForRequest(site, reply, query.safe === '1'),
    }),
  );

  api.get(
    '/platform/modules',
    {
      config: { access: 'module:manage', tokens: 'of any module' },
      schema: {
        operationId: 'listModules',
        summary: 'Every module, with its versions and history',
        response: { 200: modulesReply },
      },
    },
    async () => {
      await tally.flush();
      return { modules: await listModules(site) };
    },
  );

  addUploadRoute(api, site);
  addReleaseRoutes(api, site);
  addSchemaRoutes(api, site);
  addRemovalRoute(api, site);
  addPerEventRoutes(api, site);
  addPreviewRoutes(api, site);
  addReportRoute(api, site, tally);
  addCrashesRoute(api, site, tally);
  addTokenRoutes(api, site);
  addRecordRoutes(api, site);
  addRecordFileRoute(api, site);
  addRecordExportRoutes(api, site);
  addRecordPrivacyRoutes(api, site);
}
