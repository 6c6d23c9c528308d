import type { Floor } from '../core/floor-type';
import { dailySnapshots } from './backup/daily-snapshots';
import { addPrivacyRoutes } from './privacy/routes';
import { addSetupRoutes } from './setup/routes';

/** What works on the whole site at once. */
export const operations: Floor = {
  addApi(api, site, personalData) {
    addSetupRoutes(api, site);
    addPrivacyRoutes(api, site, personalData);
  },
  jobs: [dailySnapshots],
};
