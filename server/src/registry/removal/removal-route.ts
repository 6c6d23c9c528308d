import { t } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import { messageReply } from '../../core/http/schemas';
import type { Site } from '../../core/site';
import { moduleParams } from '../team-access';
import { removeModule } from './remove-module';

export function addRemovalRoute(api: App, site: Site): void {
  api.delete(
    '/platform/modules/:name',
    {
      config: { access: 'module:manage' },
      schema: {
        operationId: 'removeModule',
        summary: 'Remove a team’s module, or delete the data of a built-in one that is off',
        params: moduleParams,
        querystring: z.object({
          data: z.enum(['keep', 'delete'], {
            error: () => t('Say whether to keep or delete its data.'),
          }),
        }),
        response: { 200: messageReply },
      },
    },
    async (request) => ({
      success: true as const,
      message: await removeModule(site, request, request.query.data),
    }),
  );
}
