import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seedDemo } from '@foyer-club/server/testing';
import { test } from '@playwright/test';
import {
  countLanding,
  ROUND_TRIP_BUDGET,
  SCRIPT_BUDGET_BYTES,
  type LandingCounts,
} from '../../e2e/support/landing/count-landing';
import { startSite, type Site } from '../../e2e/support/site';
import { withData } from '../support/open-data';
import { figure, report, times } from '../support/report';
import { interleave, median, percentile } from '../support/statistics';
import { installOneBundle } from './install-one-bundle';
import { loadSlowly, measureLayoutShift, onNewPhone, type Load } from './load-landing';
import { publishModules } from './publish-modules';

const ROUNDS = 20;
const MORE_MODULES = 50;

/** Gives each of `copies` the data of `site`, so that all show the same content. */
function copyData(site: Site, copies: Site[]): Promise<void> {
  const replaceData = async ({ dataDir }: Site): Promise<void> => {
    await rm(dataDir, { recursive: true });
    await cp(site.dataDir, dataDir, { recursive: true });
  };
  return site.restart(() => Promise.all(copies.map((one) => one.restart(() => replaceData(one)))));
}

function compare(loads: Load[], baseline: Load[], most: number) {
  const [time, baseTime] = [loads, baseline].map((all) => median(all.map((of) => of.liveContent)));
  const ratios = loads.map(({ liveContent }, round) => liveContent / baseline[round].liveContent);
  const [low, high] = [0.25, 0.75].map((share) => times(percentile(ratios, share)));
  return {
    measured: times(time / baseTime),
    figures: `${figure(time)} against ${figure(baseTime)} ms; middle half of rounds ${low} to ${high}`,
    met: time / baseTime <= most,
  };
}

const describeCounts = ({ scriptBytes, roundTrips }: LandingCounts): string =>
  `${figure(scriptBytes / 1000, 1)} KB, ${roundTrips} round trips`;

// Playwright would photograph every page as it closes, in case of a failure, and that takes long.
test.use({ serviceWorkers: 'allow', screenshot: 'off' });

test('the landing page', async ({ browser }) => {
  const installDir = await mkdtemp(join(tmpdir(), 'foyer-one-bundle-'));
  const sites: Site[] = [];
  try {
    for (const bin of [undefined, undefined, await installOneBundle(installDir)]) {
      sites.push(await startSite({}, bin));
    }
    const [site, crowded, oneBundle] = sites;
    await withData(site, (data) => seedDemo(data, 'sample password'));
    await copyData(site, [crowded, oneBundle]);
    await publishModules(crowded.url, site.admin, MORE_MODULES);

    const counts = await onNewPhone(browser, (page) => countLanding(page, site.url));
    const baseCounts = await onNewPhone(browser, (page) => countLanding(page, oneBundle.url));
    if (baseCounts.roundTrips > counts.roundTrips) {
      throw new Error(`The one bundle lacks a preload:\n${baseCounts.requests.join('\n')}`);
    }
    report('landingScript', {
      measured: describeCounts(counts),
      figures: `1 KB is 1,000 bytes; as one bundle ${describeCounts(baseCounts)}`,
      met: counts.scriptBytes <= SCRIPT_BUDGET_BYTES && counts.roundTrips <= ROUND_TRIP_BUDGET,
    });

    const load = ({ url }: Site) => onNewPhone(browser, (page) => loadSlowly(page, url));
    const loads = await interleave(ROUNDS, {
      oneBundle: () => load(oneBundle),
      site: () => load(site),
      crowded: () => load(crowded),
    });
    report('liveContent', compare(loads.site, loads.oneBundle, 1.15));
    report('manyModules', compare(loads.crowded, loads.site, 1.05));

    const firstPaint = median(loads.site.map(({ firstPaint }) => firstPaint));
    const liveContent = median(loads.site.map(({ liveContent }) => liveContent));
    const shift = await onNewPhone(browser, (page) => measureLayoutShift(page, site.url));
    report('firstPaint', {
      measured: `${times(firstPaint / liveContent)}, layout shift ${figure(shift, 3)}`,
      figures: `${figure(firstPaint)} against ${figure(liveContent)} ms`,
      met: firstPaint / liveContent <= 0.4 && shift < 0.05,
    });
  } finally {
    await Promise.all(sites.map((site) => site.close()));
    await rm(installDir, { recursive: true, force: true });
  }
});
