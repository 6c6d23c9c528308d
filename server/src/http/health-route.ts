import { sql } from 'kysely';
import { z } from 'zod';
import type { Site } from '../site';
import type { App } from './app-type';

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
      await sql`select 1`.execute(site.db.read);
      return { status: 'ok' as const };
    },
  );
}
