// It only reads. The shell fills the cache, since it knows who is signed in and so what they need.
import { OFFLINE_CACHE, OFFLINE_PAGE } from '../../src/offline/cache-names';

declare const self: ServiceWorkerGlobalScope;

const PATIENCE_MS = 3000;
const STORABLE = /^\/(assets\/|modules\/|uploads\/clubLogo\/|theme\.css|favicon\.svg)/;
/** Only the server knows which event this is, so the stored page would call it not found. */
const SHORT_ADDRESS = /^\/e\//i;
const NOT_A_PAGE = /^\/(api|uploads)\/|\.\w+$/i;

function findStored(request: RequestInfo): Promise<Response | undefined> {
  return caches
    .match(request, { cacheName: OFFLINE_CACHE, ignoreVary: true })
    .catch(() => undefined);
}

/** The network's page, so that a release shows at once. The stored one if that is slow or gone. */
async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), patience]);
  if (answer && answer.status < 500) return answer;
  return (await findStored(OFFLINE_PAGE)) ?? fresh;
}

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname, searchParams } = new URL(request.url);
  if (request.method !== 'GET') return;

  if (request.mode !== 'navigate') {
    // These addresses name their content, so a stored copy is never stale.
    if (STORABLE.test(pathname))
      event.respondWith(findStored(request).then((stored) => stored ?? fetch(request)));
  } else if (
    !NOT_A_PAGE.test(pathname) &&
    !SHORT_ADDRESS.test(pathname) &&
    !searchParams.has('safe') &&
    !searchParams.has('preview')
  ) {
    event.respondWith(openPage(request));
  }
});
