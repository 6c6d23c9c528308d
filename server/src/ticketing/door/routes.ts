import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import { eventInPath } from '../../core/http/subjects';
import type { Site } from '../../core/site';
import { getEventFor } from '../events/find-events';
import { readAttendance } from './attendance';
import { attendance } from './attendance-replies';
import { readDoorList } from './door-list';
import { doorList } from './door-replies';
import { addScanRoutes } from './scan-routes';

const params = z.object({ eventId: z.string() });

export function addDoorRoutes(api: App, site: Site): void {
  addScanRoutes(api, site);

  api.get(
    '/door/:eventId/list',
    {
      config: { access: 'door:scan', subject: eventInPath('eventId') },
      schema: {
        operationId: 'getDoorList',
        summary: 'An event’s tickets for checking offline: names, states and hashes of codes',
        params,
        querystring: z.object({ since: z.string().optional().describe('An earlier `cursor`.') }),
        response: { 200: doorList },
      },
    },
    async ({ actor, params, query }) =>
      readDoorList(site, await getEventFor(site, actor, params.eventId), query.since),
  );

  api.get(
    '/door/:eventId/attendance',
    {
      config: { access: 'event:manage', subject: eventInPath('eventId') },
      schema: {
        operationId: 'getAttendance',
        summary: 'An event’s arrivals, the money collected at its doors, and their conflicts',
        params,
        querystring: z.object({
          sessionId: z.string().optional().describe('Only this session’s arrivals and conflicts.'),
        }),
        response: { 200: attendance },
      },
    },
    (request) => readAttendance(site, request.params.eventId, request.query.sessionId),
  );
}
