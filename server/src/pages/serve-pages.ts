import { z } from 'zod';
import { readClub } from '../club/read-club';
import { createDiskStore } from '../files/disk-store';
import type { App } from '../http/app-type';
import { Refusal } from '../http/refusal';
import { readRegistry } from '../platform/read-registry';
import { sendBuiltFile } from '../platform/send-built-file';
import type { Site } from '../site';
import { FAVICON } from './favicon';
import { isShellPath, matchModuleRoute } from './match-route';
import { readShellBuild, SHELL_DIR } from './read-shell-build';
import { writePage } from './write-page';

const NEVER_A_PAGE = /^\/(api|assets|modules|uploads)(\/|$)/i;

/** Serves the shell: its files, and its page for any address that nothing else answers. */
export async function servePages(app: App, site: Site): Promise<void> {
  const shell = await readShellBuild();
  const assets = { store: createDiskStore(SHELL_DIR), folder: 'assets', paths: shell.files };

  app.get('/assets/*', { schema: { params: z.object({ '*': z.string() }) } }, (request, reply) =>
    sendBuiltFile(reply, assets, request.params['*']),
  );

  app.get('/favicon.svg', (_request, reply) =>
    reply.type('image/svg+xml').header('cache-control', 'public, max-age=3600').send(FAVICON),
  );

  app.setNotFoundHandler(async ({ method, url }, reply) => {
    const [pathname = '/'] = url.split('?');
    if (!['GET', 'HEAD'].includes(method) || NEVER_A_PAGE.test(pathname)) {
      throw new Refusal(404, `There is no ${method} ${pathname}.`);
    }

    const [club, modules] = await Promise.all([readClub(site), readRegistry(site)]);
    const match = matchModuleRoute(modules, pathname);
    return reply
      .status(match || isShellPath(pathname) ? 200 : 404)
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(writePage({ shell, boot: { club, modules }, match }));
  });
}
