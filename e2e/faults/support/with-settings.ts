import { startSite, type Site } from '../../support/site';
import { test as base } from '../../support/test';

/** Gives tests `startWith`, for a site whose settings they choose. */
export const test = base.extend<{ startWith: (settings: Record<string, string>) => Promise<Site> }>(
  {
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    startWith: async ({}, use) => {
      let site: Site | undefined;
      await use(async (settings) => (site = await startSite(settings)));
      await site?.close();
    },
  },
);
