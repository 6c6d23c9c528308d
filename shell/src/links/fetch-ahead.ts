import { readAhead, selectSession, type createStore } from '@foyer-club/shared/host';
import { catalogPath, currentLanguage, withListParams } from '@foyer-club/shared/internal/rules';
import { isAllowed } from '@foyer-club/shared/rules';
import { matchRoutes, type DataRouter } from 'react-router';
import type { RouteHandle } from '../routes/module-route';

const asked = new Map<string, Promise<boolean>>();

/** Says whether the file is now in the browser's cache. */
function fetchFile({ href, pathname }: URL): Promise<boolean> | boolean {
  if (document.querySelector(`[src="${pathname}"],[href="${pathname}"]`)) return true;
  const arrival =
    asked.get(href) ??
    // eslint-disable-next-line no-restricted-globals -- a built file, not a call to the API
    fetch(href)
      .then((response) => response.blob().then(() => response.ok))
      .catch(() => !asked.delete(href));
  asked.set(href, arrival);
  return arrival;
}

/**
 * Only fills the browser's cache. Running the code would let a module that is never opened fail, and
 * a `<link rel="preload">` that fails hands its failure to the real load.
 */
async function fetchCode({ module, route }: RouteHandle): Promise<boolean> {
  const entry = new URL(module.entry, location.href);
  const exposed = [route.component, catalogPath(currentLanguage().code)];
  const files = [entry, ...exposed.flatMap((path) => module.components[path] ?? [])];
  const arrivals = files.map(async (file) => fetchFile(new URL(file, entry)));
  return (await Promise.all(arrivals)).every(Boolean);
}

function mayFetch(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return navigator.onLine && !connection?.saveData;
}

const handleOf = (match?: { route: { handle?: unknown } }): RouteHandle | undefined =>
  match?.route.handle as RouteHandle | undefined;

/**
 * Readies the public pages that the open module's lists lead to, such as an event's. A tap is over
 * before a slow network could answer.
 */
export function readyListedPages(router: DataRouter): void {
  const open = handleOf(router.state.matches.at(-1));
  if (!open || !mayFetch()) return;
  const linked = [...document.querySelectorAll<HTMLAnchorElement>('main a[href^="/"]')].map(
    ({ pathname }) => handleOf(matchRoutes(router.routes, pathname)?.at(-1)),
  );
  for (const page of new Set(linked)) {
    if (page?.module === open.module && page.access === 'anyone' && page.route.path.includes(':'))
      void fetchCode(page).then((isCached) => isCached && page.preload());
  }
}

/** Fetches the code and the `reads` of the page behind a link, if this person may open it. */
export function fetchAhead(
  link: HTMLAnchorElement,
  router: DataRouter,
  store: ReturnType<typeof createStore>,
): void {
  if (!mayFetch()) return;
  if (link.origin !== location.origin || link.target || link.matches('[download],[data-in-place]'))
    return;

  const { userData: user } = selectSession(store.getState());
  const pages = (matchRoutes(router.routes, link.pathname) ?? []).flatMap((match) => {
    const handle = handleOf(match);
    return handle ? [{ ...match, handle }] : [];
  });
  if (!pages.every(({ handle }) => isAllowed(handle.access, user?.role, user?.rules))) return;

  const query = new URLSearchParams(link.search);
  for (const { handle, route, pathname, params } of pages) {
    const isOpen = router.state.matches.some(
      (open) => open.route.id === route.id && open.pathname === pathname,
    );
    if (isOpen) continue;
    const fill = (whole: string, name: string): string =>
      params[name] ? encodeURIComponent(params[name]) : whole;
    for (const read of handle.route.reads ?? [])
      readAhead(store, withListParams(read, query).replace(/:(\w+)/g, fill));
    void fetchCode(handle);
  }
}
