import { expect, type Page } from '@playwright/test';

/** Waits until a signed-in browser could open its offline routes with no network. */
export async function waitUntilStored(page: Page) {
  const isStored = async () =>
    Boolean(navigator.serviceWorker.controller && (await caches.match('/offline-page')));
  await expect.poll(() => page.evaluate(isStored), { timeout: 60_000 }).toBe(true);
}

/** What a browser logs for each request that it cannot make. */
export const OFFLINE_ERRORS =
  /ERR_INTERNET_DISCONNECTED|ERR_FAILED|ERR_CONNECTION_RE(FUSED|SET)|ERR_EMPTY_RESPONSE/;
