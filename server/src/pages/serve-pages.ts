import { z } from 'zod';
import { readClub } from '../club/read-club';
import { themeOf } from '../club/theme';
import { createDiskStore } from '../files/disk-store';
import type { App } from '../http/app-type';
import { Refusal } from '../http/refusal';
import { readRegistry } from '../platform/read-registry';
import { sendBuiltFile } from '../platform/send-built-file';
import { summariseClub } from '../sharing/page-summary';
import { summarisePage } from '../sharing/summarise-page';
import { summaryTags } from '../sharing/summary-tags';
import type { Site } from '../site';
import { drawFavicon } from './favicon';
import { isShellPath, matchModuleRoute } from './match-route';
import { readShellBuild, SHELL_DIR } from './read-shell-build';
import { writePage } from './write-page';

const NEVER_A_PAGE = /^\/(api|assets|modules|uploads)([/?]|$)/i;

/** Serves the shell: its files, and its page for any address that nothing else answers. */
export async function servePages(app: App, site: Site): Promise<void> {
  const shell = await readShellBuild();
  const assets = { store: createDiskStore(SHELL_DIR), folder: 'assets', paths: shell.files };

  app.get('/assets/*', { schema: { params: z.object({ '*': z.string() }) } }, (request, reply) =>
    sendBuiltFile(reply, assets, request.params['*']),
  );

  app.get('/favicon.svg', async (_request, reply) =>
    reply
      .type('image/svg+xml')
      .header('cache-control', 'public, max-age=3600')
      .send(drawFavicon(themeOf(await readClub(site)))),
  );

  app.setNotFoundHandler(async (request, reply) => {
    const origin = site.settings.PUBLIC_URL;
    const url = new URL(origin + request.url.replace(/^(?!\/)/, '/'));
    if (!['GET', 'HEAD'].includes(request.method) || NEVER_A_PAGE.test(request.url)) {
      throw new Refusal(404, `There is no ${request.method} ${url.pathname}.`);
    }

    const [club, modules] = await Promise.all([readClub(site), readRegistry(site)]);
    const match = matchModuleRoute(modules, url.pathname);
    const found = match && (await summarisePage(site, club, url, match));
    const summary = found ?? summariseClub(club, url.pathname);
    return reply
      .status(found || isShellPath(url.pathname) ? 200 : 404)
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(
        writePage({
          shell,
          boot: { club, modules },
          match,
          head: summaryTags(summary, club, origin),
        }),
      );
  });
}
