import { test } from '@playwright/test';
import { startSite, type Site } from '../../e2e/support/site';
import { startPostgres } from '../../scripts/services/postgres.js';
import { figure, markdownTable, report, times } from '../support/report';
import { startBaseline } from '../support/start-baseline';
import { interleave, median } from '../support/statistics';
import { runWrk, type Request } from '../support/wrk';
import { addEvents } from './add-events';
import { checkFreshness } from './check-freshness';
import { BROWSER_LIST, PLAIN_LIST } from './list-request';

const ROUNDS = 5;
const LOAD = { clients: 50, seconds: 2 };

const rateOf =
  ({ url }: { url: string }, request: Request) =>
  async (): Promise<number> =>
    (await runWrk(url, [request], LOAD)).perSecond;

test('the event list', async () => {
  const cluster = await startPostgres();
  const services: Pick<Site, 'close'>[] = [];
  try {
    const embedded = await startSite();
    services.push(embedded);
    const postgres = await startSite({ DATABASE_URL: cluster.url });
    services.push(postgres);
    await Promise.all([addEvents(embedded), addEvents(postgres)]);
    const bare = await startBaseline(embedded.url, BROWSER_LIST, 'application/json; charset=utf-8');
    services.push(bare);

    const rates = await interleave(ROUNDS, {
      embedded: rateOf(embedded, BROWSER_LIST),
      bare: rateOf(bare, BROWSER_LIST),
      postgres: rateOf(postgres, BROWSER_LIST),
      plain: rateOf(embedded, PLAIN_LIST),
      barePlain: rateOf(bare, PLAIN_LIST),
    });
    const edits = (await checkFreshness(embedded, LOAD)) + (await checkFreshness(postgres, LOAD));

    const [plainBytes, brotliBytes] = bare.bodies.map(({ length }) => figure(length));
    const row = (name: string, own: number[], baseline: number[]): string[] => [
      name,
      ...[own, baseline].map((samples) => figure(median(samples))),
      times(median(own) / median(baseline)),
    ];
    const ratio = median(rates.embedded) / median(rates.bare);
    report('eventList', {
      measured: `${times(ratio)}, fresh after each of ${figure(edits)} edits under load`,
      figures: `${figure(median(rates.embedded))} against ${figure(median(rates.bare))} a second`,
      met: ratio >= 0.6,
      details: markdownTable([
        ['Event list', 'Requests a second', 'Bare Fastify', 'Ratio'],
        row(`Embedded, Brotli (${brotliBytes} bytes)`, rates.embedded, rates.bare),
        row(`Embedded, uncompressed (${plainBytes} bytes)`, rates.plain, rates.barePlain),
        row('PostgreSQL, Brotli', rates.postgres, rates.bare),
      ]),
    });
  } finally {
    await Promise.all([...services, cluster].map((service) => service.close()));
  }
});
