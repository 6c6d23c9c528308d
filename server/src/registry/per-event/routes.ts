import { t } from '@foyer-club/shared/rules';
import type { App } from '../../core/http/app-type';
import { idParams, messageReply } from '../../core/http/schemas';
import { eventInPath } from '../../core/http/subjects';
import { callerOf } from '../../core/journal/named';
import type { Site } from '../../core/site';
import { moduleName } from '../versions/manifest-schema';
import { switchForEvent } from './switch-for-event';

const config = { access: 'event:manage', subject: eventInPath('id') } as const;
const schema = { params: idParams.extend({ name: moduleName }), response: { 200: messageReply } };

export function addPerEventRoutes(api: App, site: Site): void {
  api.put(
    '/events/:id/modules/:name',
    {
      config,
      schema: {
        ...schema,
        operationId: 'switchModuleOnForEvent',
        summary: 'Switch a module on for one event',
      },
    },
    async (request) => {
      const { id: eventId, name } = request.params;
      const title = await switchForEvent(site, callerOf(request), { eventId, name, isOn: true });
      return {
        success: true as const,
        message: t('{name} is on for this event.', { name: title }),
      };
    },
  );

  api.delete(
    '/events/:id/modules/:name',
    {
      config,
      schema: {
        ...schema,
        operationId: 'switchModuleOffForEvent',
        summary: 'Switch a module off for one event. Its records are kept',
      },
    },
    async (request) => {
      const { id: eventId, name } = request.params;
      const title = await switchForEvent(site, callerOf(request), { eventId, name, isOn: false });
      const message = t('{name} is off for this event. Its records are kept.', { name: title });
      return { success: true as const, message };
    },
  );
}
