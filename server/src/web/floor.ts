import type { Floor } from '../core/floor-type';
import { serveOfflineSupport } from './offline/routes';
import { servePages } from './pages/serve-pages';
import { serveIndexes } from './sharing/routes';

/** What browsers, crawlers and feed readers ask for. */
export const web: Floor = {
  async serve(app, site) {
    serveIndexes(app, site);
    await serveOfflineSupport(app, site);
    await servePages(app, site);
  },
};
