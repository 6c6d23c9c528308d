import { shortPath } from '@foyer-club/shared/internal/rules';
import type { FastifyRequest } from 'fastify';
import { readClub } from '../../core/club/read-club';
import { themeOf } from '../../core/club/theme';
import { sendFinished } from '../../core/http/finished-reply';
import { refuse } from '../../core/refusals/catalog';
import { createDiskStore } from '../../core/storage/disk-store';
import type { App } from '../../core/http/app-type';
import type { Refusal } from '../../core/refusal';
import { describeHost } from '../../registry/compatibility/host';
import { offerPreview } from '../../registry/previews/preview-tokens';
import { resolveForRequest } from '../../registry/serving/resolve-for-request';
import { prepareBuild, sendBuiltFile } from '../../registry/serving/send-built-file';
import { speaking } from '../../core/languages/speaking';
import type { Site } from '../../core/site';
import { drawFavicon } from './favicon';
import { followShortAddress } from './follow-short-address';
import { keepPages, type FinishedPage } from './keep-pages';
import { makePage } from './make-page';
import { bootLanguage, choosePageLanguage } from './page-language';
import { addressOf } from './page-request';
import { readShellBuild, SHELL_DIR } from './read-shell-build';

const SERVER_FOLDERS = ['api', 'assets', 'modules', 'uploads'];
const NEVER_A_PAGE = new RegExp(`^/(${SERVER_FOLDERS.join('|')})([/?]|$)`, 'i');

function browserHas(
  { headers }: FastifyRequest,
  { status, headers: { etag } }: FinishedPage,
): boolean {
  return status === 200 && etag !== undefined && headers['if-none-match']?.includes(etag) === true;
}

/** Serves the shell: its files, and its page for any address that nothing else answers. */
export async function servePages(app: App, site: Site): Promise<void> {
  const shell = await readShellBuild();
  describeHost(site, {
    provides: shell.provides,
    serverPaths: [...SERVER_FOLDERS.map((folder) => `/${folder}/*`), shortPath(':slug')],
  });
  const assets = prepareBuild(
    createDiskStore(SHELL_DIR),
    new Map(shell.files.map((path) => [path, `assets/${path}`])),
  );

  app.get<{ Params: { '*': string } }>('/assets/*', (request, reply) =>
    sendBuiltFile(reply, assets, request.params['*']),
  );

  app.get('/favicon.svg', async (_request, reply) =>
    reply
      .type('image/svg+xml')
      .header('cache-control', 'public, max-age=3600')
      .send(drawFavicon(themeOf(await readClub(site)))),
  );

  const origin = site.settings.PUBLIC_URL;
  const urlOf = ({ url }: FastifyRequest): URL => new URL(origin + url.replace(/^(?!\/)/, '/'));
  const notFound = (request: FastifyRequest): Refusal =>
    refuse('route_not_found', { method: request.method, path: urlOf(request).pathname });

  app.setNotFoundHandler((request) => Promise.reject(notFound(request)));

  const findPage = keepPages(site, (content) => makePage(site, shell, content));

  app.get('/*', async (request, reply) => {
    if (NEVER_A_PAGE.test(request.url)) throw notFound(request);
    const url = urlOf(request);
    const safe = url.searchParams.get('safe') === '1' || undefined;
    const previewOffer = offerPreview(site, url.searchParams.get('preview'));

    const edition = await app.currentEdition();
    const page = await speaking(await choosePageLanguage(site, reply, edition), async () => {
      const modules = await resolveForRequest(site, reply, safe, edition);
      const language = bootLanguage();
      const address = addressOf(await followShortAddress(site, edition, url));
      const asked = { address, modules, language, safe, previewOffer };
      return findPage(edition, asked, request);
    });

    if (browserHas(request, page)) return reply.status(304).headers(page.headers).send();
    void reply.status(page.status);
    if (!previewOffer) return sendFinished(reply, page);
    // The size of a compressed secret says something about it.
    return reply.headers(page.headers).send(page.plain);
  });
}
