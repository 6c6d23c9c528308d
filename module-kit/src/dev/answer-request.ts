import type { IncomingMessage, ServerResponse } from 'node:http';
import mime from 'mime';
import { DEV_PATH, EVENTS_PATH } from './dev-status.js';
import { relay } from './relay.js';
import type { Sources } from './watch-sources.js';

// Any other name is a foreign page that has pointed its own domain at this machine.
const LOCAL_HOST = /^(localhost|127\.0\.0\.1)(:\d+)?$/;

export interface Proxy {
  /** The site's origin, once the site can be asked. */
  findSite: () => Promise<string>;
  sources: Sources;
  addListener: (response: ServerResponse) => void;
}

/** In the API's own shape, so that a page shows the message. */
function sendMessage(response: ServerResponse, status: number, message: string): void {
  response
    .writeHead(status, { 'content-type': 'application/json' })
    .end(JSON.stringify({ success: status === 200, message }));
}

function sendBuiltFile(response: ServerResponse, path: string, sources: Sources): void {
  const file = sources.readFile(decodeURIComponent(path));
  if (!file) return sendMessage(response, 404, `The build has no ${path}.`);
  const type = mime.getType(path) ?? 'application/octet-stream';
  response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(file);
}

async function route(
  request: IncomingMessage,
  response: ServerResponse,
  proxy: Proxy,
): Promise<void> {
  const { host = '', 'service-worker': isForWorker } = request.headers;
  if (!LOCAL_HOST.test(host) || !request.url?.startsWith('/'))
    return sendMessage(response, 403, 'Open this as localhost.');

  const { sources } = proxy;
  const url = new URL(`http://${host}${request.url}`);
  if (url.pathname === EVENTS_PATH) return proxy.addListener(response);
  if (url.pathname.startsWith(DEV_PATH)) return sendBuiltFile(response, url.pathname, sources);
  if (url.pathname === '/api/platform/reports')
    return sendMessage(response, 200, 'Loads and failures in development are not reported.');
  if (isForWorker || url.pathname === '/service-worker.js')
    return sendMessage(response, 404, 'There is no service worker in development.');
  await relay(request, response, { site: await proxy.findSite(), url, sources });
}

export function answerRequest(
  request: IncomingMessage,
  response: ServerResponse,
  proxy: Proxy,
): void {
  route(request, response, proxy).catch((error: NodeJS.ErrnoException) => {
    if (response.headersSent) response.destroy();
    else sendMessage(response, 502, `The site did not answer: ${error.message || error.code}`);
  });
}
