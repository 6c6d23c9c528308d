import { DOOR_ROLES } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../http/app-type';
import type { Site } from '../site';
import { readDoorList } from './door-list';
import { doorList } from './door-replies';
import { addScanRoutes } from './scan-routes';

const params = z.object({ eventId: z.string() });

export function addDoorRoutes(api: App, site: Site): void {
  addScanRoutes(api, site);

  api.get(
    '/door/:eventId/list',
    {
      config: { access: DOOR_ROLES },
      schema: {
        operationId: 'getDoorList',
        summary: 'An event’s tickets for checking offline: names, states and hashes of codes',
        params,
        querystring: z.object({ since: z.string().optional().describe('An earlier `cursor`.') }),
        response: { 200: doorList },
      },
    },
    (request) => readDoorList(site, request.params.eventId, request.query.since),
  );
}
