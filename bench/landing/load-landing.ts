import type { Browser, Page } from '@playwright/test';
import { PHONE, waitUntil, watchLanding } from '../../e2e/support/landing/watch-landing';

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;

/** Milliseconds since the navigation began. */
export interface Load {
  painted: number;
  works: number;
}

/** A page in a new context, which has no cache and no connections. */
export async function onNewPhone<Result>(
  browser: Browser,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext(PHONE);
  try {
    const page = await context.newPage();
    const problems: string[] = [];
    page.on('pageerror', ({ message }) => problems.push(message));
    page.on('response', (response) => {
      if (response.status() >= 404) problems.push(`${response.status()} ${response.url()}`);
    });
    const result = await work(page);
    if (problems.length > 0) throw new Error(problems.join('\n'));
    return result;
  } finally {
    await context.close();
  }
}

export async function throttle(page: Page): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}

async function openSlowly(page: Page, siteUrl: string, path: string): Promise<void> {
  await watchLanding(page, siteUrl);
  await throttle(page);
  await page.goto(siteUrl + path, { waitUntil: 'commit' });
}

export async function paintSlowly(page: Page, siteUrl: string, path: string): Promise<number> {
  await openSlowly(page, siteUrl, path);
  return waitUntil(page, 'painted');
}

export async function loadSlowly(page: Page, siteUrl: string, path = '/'): Promise<Load> {
  const painted = await paintSlowly(page, siteUrl, path);
  return { painted, works: await waitUntil(page, 'works') };
}

/** How far things have moved by the time that the network has been silent for half a second. */
export async function measureLayoutShift(
  page: Page,
  siteUrl: string,
  path: string,
): Promise<number> {
  await loadSlowly(page, siteUrl, path);
  await page.waitForLoadState('networkidle');
  return page.evaluate(() => landing.layoutShift);
}
