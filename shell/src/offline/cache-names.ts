import { PRIVATE_PREFIX } from '@foyer-club/shared/internal/rules';

/** Where the shell keeps the page and files that the service worker falls back on. */
export const OFFLINE_CACHE = `${PRIVATE_PREFIX}site`;

/** The stored page's key in that cache. */
export const OFFLINE_PAGE = '/offline-page';
