import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { startSite, type Site } from '../../e2e/support/site';
import { figure, report } from '../support/report';
import { builtModules, copyInstallation } from '../../e2e/support/copy-installation';
import { onNewPhone } from './load-landing';

/** Of the page and all that it fetches, before compression, whose result varies with the port. */
async function countBytes(page: Page, { url }: Site): Promise<number> {
  await page.goto(url, { waitUntil: 'networkidle' });
  return page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0),
  );
}

async function countExtras(site: Site): Promise<number> {
  const { modules } = await site.call(site.admin, 'GET /platform/modules');
  return modules.filter(({ isExtra }) => isExtra).length;
}

test('the landing page with the extras off', async ({ browser }) => {
  const installDir = await mkdtemp(join(tmpdir(), 'foyer-no-extras-'));
  const sites: Site[] = [];
  try {
    sites.push(await startSite());
    sites.push(await startSite({}, await copyInstallation(installDir, await builtModules())));
    expect(await Promise.all(sites.map(countExtras))).toEqual([3, 0]);

    const [bytes, baseBytes] = await Promise.all(
      sites.map((site) => onNewPhone(browser, (page) => countBytes(page, site))),
    );
    report('extrasOff', {
      measured: `${figure(bytes - baseBytes)} bytes more`,
      figures: `${figure(bytes)} against ${figure(baseBytes)} bytes, uncompressed`,
      met: bytes <= baseBytes,
    });
  } finally {
    await Promise.all(sites.map((site) => site.close()));
    await rm(installDir, { recursive: true, force: true });
  }
});
