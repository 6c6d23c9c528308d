import { test } from '@playwright/test';
import { startSite, type Site } from '../../e2e/support/site';
import { startPostgres } from '../../scripts/services/postgres.js';
import { addEvents } from '../event-list/add-events';
import { startMailSink } from '../support/mail-sink';
import { figure, markdownTable, report, times } from '../support/report';
import { startBaseline } from '../support/start-baseline';
import { interleave, median } from '../support/statistics';
import { runWrk } from '../support/wrk';
import { pageRequest } from './page-request';
import { checkFreshness, LOAD, openSale, rateWhileSelling, type Sale } from './sell-seats';

const ROUNDS = 5;
/** The opening minute's 2,000 students, if there were a seat for each. */
const SALES_PER_SECOND = 2000 / 60;
const FASTER = 3;

test('an event’s HTML', async () => {
  const [cluster, mail] = [await startPostgres(), await startMailSink()];
  const services: Pick<Site, 'close'>[] = [];

  async function startSale(settings: Record<string, string> = {}): Promise<Sale> {
    const site = await startSite({ SMTP_URL: mail.url, ...settings });
    services.push(site);
    await addEvents(site);
    return openSale(site);
  }

  try {
    const [embedded, postgres] = [
      await startSale(),
      await startSale({ DATABASE_URL: cluster.url }),
    ];
    const request = pageRequest(embedded.eventId);
    const bare = await startBaseline(embedded.site.url, request, 'text/html; charset=utf-8');
    services.push(bare);

    const rates = await interleave(ROUNDS, {
      idle: () => rateWhileSelling(embedded, 0),
      bare: async () => (await runWrk(bare.url, [request], LOAD)).perSecond,
      selling: () => rateWhileSelling(embedded, SALES_PER_SECOND),
      faster: () => rateWhileSelling(embedded, FASTER * SALES_PER_SECOND),
      postgres: () => rateWhileSelling(postgres, 0),
      postgresSelling: () => rateWhileSelling(postgres, SALES_PER_SECOND),
    });
    const checks = (await checkFreshness(embedded)) + (await checkFreshness(postgres));

    const ratioOf = (samples: number[]): number => median(samples) / median(rates.bare);
    const row = (name: string, sales: number, samples: number[]): string[] => [
      name,
      figure(sales),
      figure(median(samples)),
      times(ratioOf(samples)),
    ];
    const [idle, selling] = [ratioOf(rates.idle), ratioOf(rates.selling)];
    const [plainBytes, brotliBytes] = bare.bodies.map(({ length }) => figure(length));
    report('eventPage', {
      measured: `${times(idle)}; ${times(selling)}, fresh after each of ${figure(checks)} registrations under load`,
      figures: `${figure(median(rates.idle))} and ${figure(median(rates.selling))} against ${figure(median(rates.bare))} a second; ${brotliBytes} bytes, ${plainBytes} before Brotli`,
      met: idle >= 0.5 && selling >= 0.25,
      details: markdownTable([
        ['An event’s HTML', 'Registrations a second', 'Requests a second', 'Ratio'],
        row('Embedded', 0, rates.idle),
        row('Embedded', SALES_PER_SECOND, rates.selling),
        row('Embedded', FASTER * SALES_PER_SECOND, rates.faster),
        row('PostgreSQL', 0, rates.postgres),
        row('PostgreSQL', SALES_PER_SECOND, rates.postgresSelling),
      ]),
    });
  } finally {
    await Promise.all([...services, cluster, mail].map((service) => service.close()));
  }
});
