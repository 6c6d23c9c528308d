import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { currentRegistry } from '../releases/current-registry';
import type { ReportTally } from '../reports/report-tally';
import { moduleParams, TEAM } from '../team-access';
import { listCrashes, moduleCrash } from './list-crashes';

export function addCrashesRoute(api: App, site: Site, tally: ReportTally): void {
  api.get(
    '/platform/modules/:name/crashes',
    {
      config: TEAM,
      schema: {
        operationId: 'listModuleCrashes',
        summary: 'What has broken in browsers in the last 30 days, the latest first',
        params: moduleParams,
        response: { 200: z.object({ crashes: z.array(moduleCrash) }) },
      },
    },
    async ({ params: { name } }) => {
      if (!(await currentRegistry(site)).some((module) => module.name === name))
        throw refuse('module_not_found', { name });
      await tally.flush();
      return { crashes: await listCrashes(site, name) };
    },
  );
}
