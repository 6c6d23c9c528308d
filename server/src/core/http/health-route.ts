import { z } from 'zod';
import { checkDatabase } from '../monitoring/checks';
import type { Site } from '../site';
import type { App } from './app-type';

/** File storage is left to the metrics: it fails for every process at once, and tickets need none. */
export function addHealthRoute(api: App, site: Site): void {
  api.get(
    '/health',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'checkHealth',
        summary: 'Whether the server can reach its database',
        response: { 200: z.object({ status: z.literal('ok') }) },
      },
    },
    async () => {
      await checkDatabase(site);
      return { status: 'ok' as const };
    },
  );
}
