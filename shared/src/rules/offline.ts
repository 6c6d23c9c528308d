import type { Access } from './roles';

/**
 * Log-out deletes every IndexedDB database, cache and localStorage key whose name starts so. A
 * session that ends by itself deletes all but the outbox and those whose name ends in `-drafts`.
 */
export const PRIVATE_PREFIX = 'foyer-private:';

/** What `/offline.json` holds: a page, and every file that it can ask for on an offline route. */
export interface OfflinePlan {
  page: string;
  bundles: { access: Access; files: string[] }[];
}
