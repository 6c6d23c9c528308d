import { z } from 'zod';
import type { App } from '../http/app-type';
import type { Site } from '../site';
import { registryModuleSchema } from './manifest-schema';
import { readRegistry } from './read-registry';

export function addPlatformRoutes(api: App, site: Site): void {
  api.get(
    '/platform/registry',
    {
      config: { access: 'anyone' },
      schema: {
        operationId: 'getRegistry',
        summary: 'The live version of each module, with its routes and menu entries',
        response: { 200: z.object({ modules: z.array(registryModuleSchema) }) },
      },
    },
    async () => ({ modules: await readRegistry(site) }),
  );
}
