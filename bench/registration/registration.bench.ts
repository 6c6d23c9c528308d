import { test } from '@playwright/test';
import type { Site } from '../../e2e/support/site';
import { startPostgres } from '../../scripts/services/postgres.js';
import { startMailSink } from '../support/mail-sink';
import { megabytesOf } from '../support/memory';
import { figure, report, times } from '../support/report';
import { interleave, median } from '../support/statistics';
import type { Load } from '../support/wrk';
import { runPgbench } from './pgbench';
import { SECONDS, sell, startSellingSite } from './sell';

const ROUNDS = 5;

function compare(loads: Load[], baseline: number) {
  const rate = median(loads.map(({ perSecond }) => perSecond));
  const [p50, p99] = [median(loads.map(({ p50 }) => p50)), median(loads.map(({ p99 }) => p99))];
  return {
    ratio: rate / baseline,
    tail: p99 / p50,
    measured: `${times(rate / baseline)}, p99 ${times(p99 / p50)} the median`,
    figures: `${figure(rate)} against ${figure(baseline)} a second; median ${figure(p50, 1)} ms, p99 ${figure(p99, 1)} ms`,
  };
}

test('registrations and memory', async () => {
  const [bare, cluster, mail] = [
    await startPostgres(),
    await startPostgres(),
    await startMailSink(),
  ];
  const sites: Site[] = [];
  try {
    const embedded = await startSellingSite({ SMTP_URL: mail.url });
    sites.push(embedded.site);
    const postgres = await startSellingSite({ SMTP_URL: mail.url, DATABASE_URL: cluster.url });
    sites.push(postgres.site);

    const samples = await interleave(ROUNDS, {
      embedded: () => sell(embedded),
      pgbench: () => runPgbench(bare.url, SECONDS),
      postgres: () => sell(postgres),
    });

    if (mail.count() === 0) throw new Error('No ticket was mailed during the sell-out.');

    const baseline = median(samples.pgbench);
    const onSqlite = compare(samples.embedded, baseline);
    report('embeddedRegistrations', {
      ...onSqlite,
      met: onSqlite.ratio >= 1 && onSqlite.tail < 10,
    });
    const onPostgres = compare(samples.postgres, baseline);
    report('postgresRegistrations', { ...onPostgres, met: onPostgres.ratio >= 0.5 });

    const memory = await megabytesOf(embedded.site.pid(), 'VmRSS');
    const sold = samples.embedded.reduce((sum, { requests }) => sum + requests, 0);
    report('memory', {
      measured: `${figure(memory)} MB`,
      figures: `Resident, embedded, after ${figure(sold)} timed registrations; on PostgreSQL ${figure(await megabytesOf(postgres.site.pid(), 'VmRSS'))} MB`,
      met: memory <= 200,
    });
  } finally {
    await Promise.all([...sites, bare, cluster, mail].map((service) => service.close()));
  }
});
