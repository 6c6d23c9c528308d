import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from '@playwright/test';
import { figure, markdownTable, report } from '../support/report';
import { percentile } from '../support/statistics';
import { timeCall } from './call';
import { SCANS } from './door-calls';
import { prepareImport } from './imports';
import { EVENT_ON_SALE, range, shapeAt } from './sample-shape';
import { withSite, type SampleSite } from './sample-site';

/** In milliseconds: about where a wait begins to be felt. */
const UNFELT = 100;
const PAUSE_MS = 20;
const VISITORS = 5;

/** Asks for an event's page on a new connection. */
function visit({ site }: SampleSite): Promise<number> {
  const start = performance.now();
  const url = `http://127.0.0.1:${site.env.PORT}/events/${EVENT_ON_SALE}`;
  return new Promise((resolve, reject) =>
    get(url, { agent: false }, (reply) => {
      if (reply.statusCode !== 200) reject(new Error(`${url}: ${reply.statusCode}`));
      reply.resume().on('end', () => resolve(performance.now() - start));
    }).on('error', reject),
  );
}

/** Scans a ticket and sends a few visitors, in turn, for as long as `work` lasts. */
async function probe(sample: SampleSite, name: string, work: () => Promise<unknown>) {
  const [scans, pages]: number[][] = [[], []];
  const start = performance.now();
  let time = 0;
  const working = work().finally(() => (time = performance.now() - start));
  async function keepAsking(): Promise<void> {
    while (!time) {
      scans.push(await timeCall(sample, SCANS[0]));
      await sleep(PAUSE_MS);
      pages.push(...(await Promise.all(range(VISITORS, () => visit(sample)))));
      await sleep(PAUSE_MS);
    }
  }
  await Promise.all([working, keepAsking()]);
  const waits = [scans, pages].flatMap((all) => [0.5, 0.95, 1].map((at) => percentile(all, at)));
  return { name, time, waits, p95: Math.max(waits[1], waits[4]) };
}

test('requests during bulk work', () =>
  withSite(shapeAt(10), async (large) => {
    const exportUsers = (format: string) => () => large.send(`/api/user/export.${format}`);
    const message = { subject: 'Sample', message: 'A sample message.' };
    const importPeople = await prepareImport(large, 'csv', 50_000);
    const works = {
      Nothing: () => sleep(2000),
      'Exporting 20,000 users, csv': exportUsers('csv'),
      'The same, xlsx': exportUsers('xlsx'),
      'Queueing a message to 5,000': () =>
        large.send(`/api/events/${EVENT_ON_SALE}/message`, message),
      'Sending it': () => sleep(4000),
      'Importing 50,000 people': importPeople,
    };
    await probe(large, 'Warming up', () => sleep(1000));
    const results = [];
    for (const [name, work] of Object.entries(works)) results.push(await probe(large, name, work));

    const [worst] = results.toSorted((a, b) => b.p95 - a.p95);
    report('duringBulkWork', {
      measured: `${figure(worst.p95)} ms at worst`,
      figures: `${worst.name}; ${figure(results[0].p95)} ms when idle`,
      met: worst.p95 <= UNFELT,
      details: markdownTable([
        [
          ...['During, embedded', 'Its time, ms'],
          ...['Scan', 'Page'].flatMap((what) => [`${what}: median`, 'p95', 'Longest']),
        ],
        ...results.map(({ name, time, waits }) => [
          name,
          ...[time, ...waits].map((ms) => figure(ms)),
        ]),
      ]),
    });
  }));
