import { whenSiteNeeded } from '@foyer-club/shared/offline-host';
import {
  currentLanguage,
  LANGUAGE_HEADER,
  pauseBeforeRetry,
  type OfflinePlan,
} from '@foyer-club/shared/internal/rules';
import { isAllowed, type Role, type RuleName } from '@foyer-club/shared/rules';
import { OFFLINE_CACHE, OFFLINE_PAGE } from './cache-names';

/** A crowded server puts off those who have no use for the files yet, until it is quiet or they do. */
async function fetchPlan(): Promise<Response> {
  const headers = { [LANGUAGE_HEADER]: currentLanguage().code };
  let pause = 0;
  for (;;) {
    const isNeeded = await Promise.race([
      whenSiteNeeded.then(() => true),
      new Promise((resolve) => setTimeout(resolve, pause, false)),
    ]);
    // eslint-disable-next-line no-restricted-globals -- A file of the site, and no call to the API.
    const response = await fetch(isNeeded ? '/offline.json' : '/offline.json?when=quiet', {
      headers,
    });
    if (isNeeded || response.status !== 503) return response;
    pause = pauseBeforeRetry(response.headers.get('retry-after'));
  }
}

/** Stores what a person's offline routes need. If any file fails, the page from before stays whole. */
export async function storeSite(role: Role, rules: readonly RuleName[] | undefined): Promise<void> {
  // Opened first: after a log-out has deleted it, nothing put into it comes back.
  const cache = await caches.open(OFFLINE_CACHE);
  const response = await fetchPlan();
  const { page, bundles } = (await response.json()) as OfflinePlan;

  const needed = new Set(
    bundles
      .filter(({ access }) => isAllowed(access, role, rules))
      .flatMap(({ files }) => files.map((file) => location.origin + file)),
  );
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  // One at a time, to leave the connection to the page that is being used.
  for (const url of needed) if (!stored.has(url)) await cache.add(url);

  // The plan comes with the same security headers as a page.
  const headers = new Headers(response.headers);
  for (const name of ['content-length', 'content-encoding']) headers.delete(name);
  headers.set('content-type', 'text/html; charset=utf-8');
  await cache.put(OFFLINE_PAGE, new Response(page, { headers }));

  needed.add(location.origin + OFFLINE_PAGE);
  for (const url of stored) if (!needed.has(url)) await cache.delete(url);
}
