import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import type { SignIn } from './api';
import { lendSite, type SharedSite } from './shared-site';
import { startSite, type Site } from './site';
import { watchProblems } from './watch-problems';

export { expect };

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
async function withNewSite({}, use: (site: Site) => Promise<void>) {
  const site = await startSite();
  await use(site);
  await site.close();
}

interface Fixtures {
  site: Site;
  /** Names the console errors that a test causes on purpose. Any other fails it. */
  allowErrors: (...patterns: RegExp[]) => void;
  /** A page in another person's browser, signed in if a sign-in is given. */
  openBrowser: (as?: SignIn, options?: BrowserContextOptions) => Promise<Page>;
}

interface InnerFixtures {
  problems: { seen: string[]; allowed: RegExp[] };
}

/** A test with a server of its own, which takes seconds to start. Prefer `sharedTest`. */
export const test = base.extend<Fixtures & InnerFixtures, { workerSite: Site }>({
  // Started by the first test that needs it. It is declared here because Playwright starts
  // another worker for tests whose worker fixtures differ.
  workerSite: [withNewSite, { scope: 'worker' }],

  site: withNewSite,

  baseURL: ({ site }, use) => use(site.url),

  problems: async ({ site }, use) => {
    const problems = { seen: [] as string[], allowed: [] as RegExp[] };
    await use(problems);
    const unexpected = problems.seen.filter(
      (seen) => !problems.allowed.some((pattern) => pattern.test(seen)),
    );
    expect(unexpected, `The server printed:\n${site.output()}`).toEqual([]);
  },

  allowErrors: ({ problems }, use) => use((...patterns) => void problems.allowed.push(...patterns)),

  context: async ({ context, problems }, use) => {
    await watchProblems(context, problems.seen);
    await use(context);
    await context.close();
  },

  openBrowser: async ({ browser, problems }, use) => {
    const pages: Page[] = [];
    await use(async (as, options) => {
      const context = await browser.newContext(options);
      await watchProblems(context, problems.seen);
      const page = await context.newPage();
      pages.push(page);
      if (as) await signIn(page, as);
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
  },
});

/**
 * A test on its worker's server. It finds no events and no posts, and has an admin of its own.
 * Other tests' accounts, messages and audit entries remain, so it must not count those. Nor may it
 * change the club or the modules, or make a module fail.
 */
export const sharedTest = test.extend<{ site: SharedSite }>({
  site: ({ workerSite }, use) => lendSite(workerSite, use),
});

/** Gives a browser a session without going through the form. */
export async function signIn(page: Page, { email, password }: SignIn) {
  await expect(
    await page.request.post('/api/auth/logIn', { data: { email, password, rememberMe: true } }),
  ).toBeOK();
}
