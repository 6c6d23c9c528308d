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
import { loadSlowly, measureLayoutShift, onNewPhone, paintSlowly, type Load } from './load-landing';
import { publishModules } from './publish-modules';
import { servePlain, type PlainSite } from './serve-plain';

const ROUNDS = 9;
const MORE_MODULES = 50;

/** Gives each of `copies` the data of `site`, so that all show the same content. */
function copyData(site: Site, copies: Site[]): Promise<void> {
  const replaceData = async ({ dataDir }: Site): Promise<void> => {
    await rm(dataDir, { recursive: true });
    await cp(site.dataDir, dataDir, { recursive: true });
  };
  return site.restart(() => Promise.all(copies.map((one) => one.restart(() => replaceData(one)))));
}

function compare(measured: number[], baseline: number[], most: number) {
  const [time, baseTime] = [median(measured), median(baseline)];
  const ratios = measured.map((one, round) => one / baseline[round]);
  const [low, high] = [0.25, 0.75].map((share) => times(percentile(ratios, share)));
  return {
    measured: times(time / baseTime),
    figures: `${figure(time)} against ${figure(baseTime)} ms; middle half of rounds ${low} to ${high}`,
    met: time / baseTime <= most,
  };
}

const all = (loads: Load[], moment: keyof Load): number[] => loads.map((load) => load[moment]);

const describeCounts = ({ scriptBytes, roundTrips }: LandingCounts): string =>
  `${figure(scriptBytes / 1000, 1)} KB, ${roundTrips} round trips`;

// Playwright would photograph every page as it closes, in case of a failure, and that takes long.
test.use({ serviceWorkers: 'allow', screenshot: 'off' });

test('the landing page and an event’s', async ({ browser }) => {
  const installDir = await mkdtemp(join(tmpdir(), 'foyer-one-bundle-'));
  const sites: Site[] = [];
  let plain: PlainSite | undefined;
  try {
    const bundled = await installOneBundle(installDir, ['/', '/events/:id']);
    for (const bin of [undefined, undefined, ...bundled]) {
      sites.push(await startSite({}, bin));
    }
    const [site, crowded, oneBundle, eventBundle] = sites;
    await withData(site, (data) => seedDemo(data, 'sample password'));
    await copyData(site, [crowded, oneBundle, eventBundle]);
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

    const event = `/events/${(await site.call(undefined, 'GET /events/closestEvent')).id}`;
    const { url: plainUrl } = (plain = await servePlain(site.url, ['/', event]));
    const load =
      ({ url }: Site, path: string) =>
      () =>
        onNewPhone(browser, (page) => loadSlowly(page, url, path));
    const paint = (path: string) => async (): Promise<Load> => {
      const painted = await onNewPhone(browser, (page) => paintSlowly(page, plainUrl, path));
      return { painted, works: painted };
    };
    const loads = await interleave(ROUNDS, {
      landingPlain: paint('/'),
      landingBundle: load(oneBundle, '/'),
      landing: load(site, '/'),
      crowded: load(crowded, '/'),
      eventPlain: paint(event),
      eventBundle: load(eventBundle, event),
      event: load(site, event),
    });

    for (const [name, path] of [
      ['landing', '/'],
      ['event', event],
    ] as const) {
      const painting = compare(
        all(loads[name], 'painted'),
        all(loads[`${name}Plain`], 'painted'),
        1.2,
      );
      const shift = await onNewPhone(browser, (page) => measureLayoutShift(page, site.url, path));
      report(`${name}Painted`, {
        ...painting,
        measured: `${painting.measured}, layout shift ${figure(shift, 3)}`,
        met: painting.met && shift < 0.05,
      });
      report(
        `${name}Works`,
        compare(all(loads[name], 'works'), all(loads[`${name}Bundle`], 'works'), 1.15),
      );
    }
    report('manyModules', compare(all(loads.crowded, 'works'), all(loads.landing, 'works'), 1.05));
  } finally {
    plain?.close();
    await Promise.all(sites.map((site) => site.close()));
    await rm(installDir, { recursive: true, force: true });
  }
});
