import type { Access } from './roles';

/** Log-out deletes every IndexedDB database, cache and localStorage key whose name starts so. */
export const PRIVATE_PREFIX = 'foyer-private:';

/** Where the shell keeps the page and files that the service worker falls back on. */
export const OFFLINE_CACHE = `${PRIVATE_PREFIX}site`;

/** The stored page's key in that cache. */
export const OFFLINE_PAGE = '/offline-page';

/** What `/offline.json` holds: a page, and every file that it can ask for on an offline route. */
export interface OfflinePlan {
  page: string;
  bundles: { access: Access; files: string[] }[];
}
