import { test } from '@playwright/test';
import { startSite, type Site } from '../../e2e/support/site';
import { startPostgres } from '../../scripts/services/postgres.js';
import { startMailSink } from '../support/mail-sink';
import { megabytesOf } from '../support/memory';
import { withData } from '../support/open-data';
import { figure, report, times } from '../support/report';
import { interleave, median } from '../support/statistics';
import { runWrk, type Load } from '../support/wrk';
import { addSignedInStudents } from './add-students';
import { runPgbench } from './pgbench';

const ROUNDS = 5;
const SECONDS = 3;
const CLIENTS = 50;
/** More than can register in one round, since nobody may register twice. */
const STUDENTS = 40_000;

async function startSellingSite(settings: Record<string, string>) {
  const site = await startSite(settings);
  const tokens = await withData(site, (data) => addSignedInStudents(data, STUDENTS));
  return { site, tokens };
}

/** A new event's first seconds. The server is then frozen, so that its mail slows no other contender. */
async function sell({ site, tokens }: { site: Site; tokens: string[] }): Promise<Load> {
  site.server().signal('SIGCONT');
  const { id: eventId } = await site.addEvent({ capacity: STUDENTS });
  const requests = tokens.map((token) => ({
    method: 'POST',
    path: '/api/tickets/createTicket',
    headers: { authorization: `Bearer ${token}` },
    body: { ticketData: { eventData: { eventId } } },
  }));
  const load = await runWrk(site.url, requests, { clients: CLIENTS, seconds: SECONDS });

  const { data: event } = await site.call(undefined, `GET /events/${eventId}`);
  const issued = STUDENTS - event.availableTickets;
  // Each client may have one more request under way when the round ends.
  if (issued < load.requests || issued > load.requests + CLIENTS) {
    throw new Error(`${load.requests} registrations were answered, and ${issued} seats taken.`);
  }
  site.server().signal('SIGSTOP');
  return load;
}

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
