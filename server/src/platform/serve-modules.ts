import { isPlainPath } from '@foyer-club/shared/rules';
import { z } from 'zod';
import type { App } from '../http/app-type';
import type { Site } from '../site';
import { findManifest, folderOf } from './module-versions';
import { sendBuiltFile } from './send-built-file';

const params = z.object({ name: z.string(), version: z.string(), '*': z.string() });

/** Every version stays served, since a tab that is open on it may still ask for a chunk. */
export function serveModules(app: App, site: Site): void {
  app.get('/modules/:name/:version/*', { schema: { params } }, async (request, reply) => {
    const folder = folderOf(request.params);
    const manifest = isPlainPath(folder) ? await findManifest(site, request.params) : undefined;
    const paths = manifest?.files.map(({ path }) => path) ?? [];
    return sendBuiltFile(reply, { store: site.files, folder, paths }, request.params['*']);
  });
}
