import { readAhead, selectSession, type createStore } from '@foyer-club/shared/host';
import { catalogPath, currentLanguage, withListParams } from '@foyer-club/shared/internal/rules';
import { isAllowed } from '@foyer-club/shared/rules';
import { matchRoutes, type DataRouter } from 'react-router';
import type { RouteHandle } from '../routes/module-route';

const asked = new Set<string>();

/**
 * Only fills the browser's cache. Running the code would let a module that is never opened fail, and
 * a `<link rel="preload">` that fails hands its failure to the real load.
 */
function fetchCode({ module, route }: RouteHandle): void {
  const entry = new URL(module.entry, location.href);
  const exposed = [route.component, catalogPath(currentLanguage().code)];
  for (const file of [entry, ...exposed.flatMap((path) => module.components[path] ?? [])]) {
    const { href, pathname } = new URL(file, entry);
    if (asked.has(href) || document.querySelector(`[src="${pathname}"],[href="${pathname}"]`))
      continue;
    asked.add(href);
    fetch(href)
      .then((response) => response.blob())
      .catch(() => asked.delete(href));
  }
}

/** Fetches the code and the `reads` of the page behind a link, if this person may open it. */
export function fetchAhead(
  link: HTMLAnchorElement,
  router: DataRouter,
  store: ReturnType<typeof createStore>,
): void {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (connection?.saveData || !navigator.onLine) return;
  if (link.origin !== location.origin || link.target || link.hasAttribute('download')) return;

  const { userData: user } = selectSession(store.getState());
  const pages = (matchRoutes(router.routes, link.pathname) ?? []).flatMap((match) => {
    const handle = match.route.handle as RouteHandle | undefined;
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
    fetchCode(handle);
  }
}
