import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import { messageReply } from '../../core/http/schemas';
import type { Site } from '../../core/site';
import { changeExisting } from '../releases/change-existing';
import { moduleParams as params } from '../team-access';
import { approveSchema } from './awaited';
import { changeSettings } from './change-settings';
import { readSettings } from './read-settings';
import { settingsReply } from './schema-replies';

export function addSchemaRoutes(api: App, site: Site): void {
  api.get(
    '/data/:module',
    {
      config: { access: 'anyone', cached: true },
      schema: {
        operationId: 'getModuleSettings',
        summary: 'The settings of a module that is switched on',
        params: z.object({ module: z.string() }),
        response: { 200: settingsReply },
      },
    },
    ({ params }) => readSettings(site, params.module),
  );

  api.put(
    '/platform/modules/:name/settings',
    {
      config: { access: 'module:manage' },
      schema: {
        operationId: 'changeModuleSettings',
        summary: 'Change the settings that are named. `null` goes back to the default',
        params,
        body: z.object({ values: z.record(z.string(), z.unknown()) }),
        response: { 200: settingsReply },
      },
    },
    async (request) => ({
      settings: await changeExisting(site, request, 'module.settingsChanged', (change) =>
        changeSettings(change, request.body.values),
      ),
    }),
  );

  api.post(
    '/platform/modules/:name/schema/approve',
    {
      config: { access: 'module:manage' },
      schema: {
        operationId: 'approveSchema',
        summary: 'Let a wider reading of stored records take effect',
        params,
        body: z.object({ seen: z.string().describe('The `id` of the module’s `awaited`.') }),
        response: { 200: messageReply },
      },
    },
    async (request) => {
      await changeExisting(site, request, 'module.schemaApproved', (change) =>
        approveSchema(change, request.body.seen),
      );
      const message = t('The new rules of {name} are in effect.', request.params);
      return { success: true as const, message };
    },
  );
}
