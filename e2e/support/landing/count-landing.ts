import type { Page, Request, Route } from '@playwright/test';
import { waitUntil, watchLanding } from './watch-landing';

export const SCRIPT_BUDGET_BYTES = 180_000;
export const ROUND_TRIP_BUDGET = 2;

/** Turns in a row in which nothing may happen before a page counts as having done all that it can. */
const IDLE_TURNS = 20;

export interface LandingCounts {
  /** As sent, of every script that was asked for before the page worked. */
  scriptBytes: number;
  /** The longest chain of requests that a working page waits for, the HTML included. */
  roundTrips: number;
  /** The path of every request, until the page has settled. */
  requests: string[];
}

/** Runs in a page. The addresses that a browser fetches on reading this HTML. */
function namedIn(html: string): string[] {
  const tags = new DOMParser().parseFromString(html, 'text/html').querySelectorAll('link, [src]');
  return [...tags].map((tag) => tag.getAttribute('href') ?? tag.getAttribute('src') ?? '');
}

/** Runs in the page. On a slow machine a turn takes longer, so no count depends on speed. */
function idleTurn(): Promise<unknown> {
  return new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve)));
}

/** Runs in the page. */
function scriptSizesUntilWorking(): number[] {
  return (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
    .filter(({ name, startTime }) => name.endsWith('.js') && startTime <= landing.takenOverAt!)
    .map(({ encodedBodySize }) => encodedBodySize);
}

/**
 * Opens the landing page one round trip at a time. The first is the HTML, and the second what it
 * names. Any other request is held until the page can get no further, and then they make one more.
 */
export async function countLanding(page: Page, siteUrl: string): Promise<LandingCounts> {
  const html = await (await fetch(siteUrl)).text();
  const named = ['/', ...(await page.evaluate(namedIn, html))].map(
    (address) => new URL(address, siteUrl).href,
  );
  const requests: string[] = [];
  const open = new Set<Request>();
  const held: Route[] = [];
  let isHolding = true;

  page.on('request', (request) => {
    requests.push(new URL(request.url()).pathname);
    open.add(request);
  });
  page.on('requestfinished', (request) => open.delete(request));
  page.on('requestfailed', (request) => open.delete(request));
  await page.route('**', (route) =>
    isHolding && !named.includes(route.request().url()) ? held.push(route) : route.continue(),
  );
  const release = (): Promise<unknown> => Promise.all(held.splice(0).map((one) => one.continue()));

  async function settle(): Promise<void> {
    for (let turns = 0; turns < IDLE_TURNS;) {
      const before = requests.length;
      await page.evaluate(idleTurn);
      turns = open.size === held.length && requests.length === before ? turns + 1 : 0;
    }
  }

  await watchLanding(page, siteUrl);
  await page.goto(siteUrl, { waitUntil: 'commit' });
  let roundTrips = 2;
  await settle();
  while (held.length > 0 && !(await page.evaluate(() => landing.takenOverAt))) {
    roundTrips++;
    await release();
    await settle();
  }

  isHolding = false;
  await release();
  await waitUntil(page, 'works');
  await settle();
  const sizes = await page.evaluate(scriptSizesUntilWorking);
  return { scriptBytes: sizes.reduce((sum, size) => sum + size, 0), roundTrips, requests };
}
