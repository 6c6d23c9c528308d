import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LANGUAGE_HEADER } from '@foyer-club/shared/internal/rules';
import type { FastifyRequest } from 'fastify';
import { readClub } from '../../core/club/read-club';
import type { App } from '../../core/http/app-type';
import { readLanguage } from '../../core/languages/catalogs';
import { speaking } from '../../core/languages/speaking';
import { createMemory } from '../../core/memory';
import { faviconUrl } from '../pages/favicon';
import { bootLanguage, nameLanguages, speakingAsLinked } from '../pages/page-language';
import { readShellBuild, SHELL_DIR } from '../pages/read-shell-build';
import { resolveForRequest } from '../../registry/serving/resolve-for-request';
import type { Site } from '../../core/site';
import { planOffline } from './plan-offline';
import { drawIcon, ICON_SIZES, writeWebManifest } from './web-manifest';

const FOR_AN_HOUR = 'public, max-age=3600';

/** What makes the site installable, and lets it open with no network. */
export async function serveOfflineSupport(app: App, site: Site): Promise<void> {
  const shell = await readShellBuild();
  const serviceWorker = await readFile(join(SHELL_DIR, 'service-worker.js'));

  app.get('/service-worker.js', (_request, reply) =>
    reply
      .type('text/javascript; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(serviceWorker),
  );

  const canWait = ({ url }: FastifyRequest): boolean => url.endsWith('?when=quiet');
  app.get('/offline.json', { config: { canWait } }, async ({ headers }, reply) => {
    const spoken = await readLanguage(site, headers[LANGUAGE_HEADER]?.toString());
    const plan = await speaking(spoken, async () => {
      const [club, modules] = await Promise.all([readClub(site), resolveForRequest(site, reply)]);
      return planOffline(site, shell, {
        club,
        modules,
        language: bootLanguage(),
        languages: nameLanguages(),
      });
    });
    return reply.header('cache-control', 'no-store').send(plan);
  });

  app.get('/manifest.webmanifest', async (request, reply) =>
    reply
      .type('application/manifest+json')
      .header('cache-control', FOR_AN_HOUR)
      .send(
        await speakingAsLinked(site, request, async () => writeWebManifest(await readClub(site))),
      ),
  );

  const icons = createMemory<Buffer>({ mostBytes: 2 ** 21, bytesOf: ({ length }) => length });
  for (const size of ICON_SIZES) {
    app.get(`/icon-${size}.png`, async (_request, reply) => {
      const club = await readClub(site);
      const icon = await icons.recall(`${size} ${faviconUrl(club)}`, () =>
        drawIcon(site, club, size),
      );
      return reply.type('image/png').header('cache-control', FOR_AN_HOUR).send(icon);
    });
  }
}
