import { newId, SAMPLE_COLLECTIONS, type Site as Data } from '@foyer-club/server/testing';
import { test } from '@playwright/test';
import { sql } from 'kysely';
import { startPostgres } from '../../scripts/services/postgres.js';
import { CLIENTS, SECONDS, sell, startSellingSite } from '../registration/sell';
import { startMailSink } from '../support/mail-sink';
import { withData } from '../support/open-data';
import { figure, report, times, type Result } from '../support/report';
import { interleave, median } from '../support/statistics';
import { runWrk, type Load } from '../support/wrk';
import { publishSample } from './publish-sample';

const ROUNDS = 5;

type Students = Awaited<ReturnType<typeof startSellingSite>>;

async function giveTickets({ db, now }: Data, eventId: string): Promise<void> {
  const users = await db.read.selectFrom('users').select(['id', 'name']).execute();
  const tickets = users.map(({ id, name }) => ({
    ...{ id: newId(), eventId, userId: id, holderName: name, code: id, qrCode: id, answers: '{}' },
    ...{ ticketTypeId: '', priceMinor: 0, currency: 'KWD', revision: 0, createdAt: now() },
  }));
  await db.write(async (trx) => {
    for (let start = 0; start < tickets.length; start += 500)
      await trx
        .insertInto('tickets')
        .values(tickets.slice(start, start + 500))
        .execute();
  });
  if (db.dialect === 'postgres') await sql`vacuum analyze`.execute(db.read);
}

/** Each holder votes once for a new question, so a vote has its ticket, link and `unique` checked. */
async function vote({ site, tokens }: Students, event: string): Promise<Load> {
  const ask = { event, text: 'Sample question' };
  const { data: question } = await site.call(site.admin, 'POST /data/hall/questions', ask);
  const requests = tokens.map((token) => ({
    method: 'POST',
    path: '/api/data/hall/votes',
    headers: { authorization: `Bearer ${token}` },
    body: { event, question: question.id },
  }));
  const load = await runWrk(site.url, requests, { clients: CLIENTS, seconds: SECONDS });

  const { data } = await site.call(
    site.admin,
    `GET /data/hall/votes/counts?question=${question.id}`,
  );
  // Each client may have one more request under way when the round ends.
  if (data[0].count < load.requests || data[0].count > load.requests + CLIENTS)
    throw new Error(`${load.requests} votes were answered, and ${data[0].count} counted.`);
  return load;
}

/** Two sites, so that the registrations' mail cannot slow the votes. */
async function measure(databaseUrls: (string | undefined)[] = []): Promise<Result> {
  const mail = await startMailSink();
  const started: Students[] = [];
  try {
    for (const url of [databaseUrls[0], databaseUrls[1]])
      started.push(
        await startSellingSite({ SMTP_URL: mail.url, ...(url && { DATABASE_URL: url }) }),
      );
    const [selling, voting] = started;
    const { id: event } = await voting.site.addEvent();
    await withData(voting.site, (data) => giveTickets(data, event));
    await publishSample(voting.site, 'hall', SAMPLE_COLLECTIONS);

    const samples = await interleave(ROUNDS, {
      registrations: () => sell(selling),
      votes: () => vote(voting, event),
    });
    const [rate, baseline] = [samples.votes, samples.registrations].map((loads) =>
      median(loads.map(({ perSecond }) => perSecond)),
    );
    return {
      measured: times(rate / baseline),
      figures: `${figure(rate)} against ${figure(baseline)} a second`,
      met: rate / baseline >= 0.5,
    };
  } finally {
    await Promise.all([...started.map(({ site }) => site), mail].map((one) => one.close()));
  }
}

test('creating records, embedded', async () => report('embeddedRecordWrites', await measure()));

test('creating records, on PostgreSQL', async () => {
  const clusters = [await startPostgres(), await startPostgres()];
  try {
    report('postgresRecordWrites', await measure(clusters.map(({ url }) => url)));
  } finally {
    await Promise.all(clusters.map((cluster) => cluster.close()));
  }
});
