import { z } from 'zod';
import type { App } from '../../core/http/app-type';
import type { Site } from '../../core/site';
import { fileKeyOf, findVersion } from '../versions/module-versions';
import { sendBuiltFile } from './send-built-file';
import { isPlainPath } from '../../core/storage/plain-path';

const params = z.object({ name: z.string(), version: z.string(), '*': z.string() });

/** Every version stays served, since a tab that is open on it may still ask for a chunk. */
export function serveModules(app: App, site: Site): void {
  app.get('/modules/:name/:version/*', { schema: { params } }, async (request, reply) => {
    const { name, version, '*': wanted } = request.params;
    const stored =
      isPlainPath(`${name}/${version}`) && (await findVersion(site, { name, version }));
    const keyOf = (path: string): string | undefined => {
      const file = stored && stored.files.find((listed) => listed.path === path);
      return stored && file ? fileKeyOf(stored, file) : undefined;
    };
    return sendBuiltFile(reply, { store: site.files, keyOf }, wanted);
  });
}
