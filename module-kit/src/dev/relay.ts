import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { BootData } from '@foyer-club/shared/internal/rules';
import { askSite, headersForProxy } from './ask-site.js';
import { isPageOf, swapModules, swapPage } from './swap-modules.js';
import type { Sources } from './watch-sources.js';

export const REGISTRY_PATH = '/api/platform/registry';

function swapRegistry(json: string, { modules }: Sources): string {
  const registry = JSON.parse(json) as Pick<BootData, 'modules'>;
  return JSON.stringify({ ...registry, modules: swapModules(registry.modules, modules()) });
}

/** Answers with the site's reply, in which only pages and the registry are changed. */
export async function relay(
  request: IncomingMessage,
  response: ServerResponse,
  { site, url, sources }: { site: string; url: URL; sources: Sources },
): Promise<void> {
  const reply = await askSite(request, site);
  const { statusCode: status = 502 } = reply;
  const headers = headersForProxy(reply.headers, site, url.origin);
  const isPage =
    headers['content-type']?.startsWith('text/html') && !headers['content-disposition'];
  const isRegistry =
    url.pathname === REGISTRY_PATH && status === 200 && !url.searchParams.has('safe');
  if (request.method !== 'GET' || headers['content-encoding'] || !(isPage || isRegistry))
    return pipeline(reply, response.writeHead(status, headers));

  const body = (isPage ? swapPage : swapRegistry)(await text(reply), sources);
  const isLocalPage = status === 404 && isPageOf(sources.modules(), url.pathname);
  delete headers.etag;
  response
    .writeHead(isLocalPage ? 200 : status, {
      ...headers,
      'content-length': Buffer.byteLength(body),
      'cache-control': 'no-store',
    })
    .end(body);
}
