import { signAccessToken } from '@foyer-club/server/testing';
import { test } from '@playwright/test';
import { startPostgres } from '../../scripts/services/postgres.js';
import { createClient } from '../large-site/client';
import { compareWithHealth } from '../large-site/measure-reads';
import { BIGGEST_EVENT, shapeAt } from '../large-site/sample-shape';
import { withSite, type SampleSite } from '../large-site/sample-site';
import { withData } from '../support/open-data';
import { report, type Result } from '../support/report';
import { measureExports } from './export-calls';
import { fillRecords } from './fill-records';
import { FIELD_CALLS, RECORD_CALLS } from './record-calls';

const SHAPE = { ...shapeAt(1), events: shapeAt(10).events };

async function measure(sample: SampleSite, where: string): Promise<Result> {
  await fillRecords(sample);
  const token = await withData(sample.site, async (data) => {
    const { sessionId } = await data.db.read
      .selectFrom('tickets')
      .innerJoin('sessions', 'sessions.userId', 'tickets.userId')
      .select('sessions.id as sessionId')
      .where('eventId', '=', BIGGEST_EVENT)
      .where('voidedAt', 'is', null)
      .orderBy('tickets.id', 'desc')
      .executeTakeFirstOrThrow();
    return signAccessToken(data, sessionId);
  });
  const send = createClient(sample.site.env.PORT, token);
  const student = { ...sample, send };
  const pages = await compareWithHealth(student, RECORD_CALLS, where);
  const byField = await compareWithHealth(student, FIELD_CALLS, `by a plain field, ${where}`);
  return {
    ...pages,
    measured: `${pages.measured}; by a plain field, ${byField.measured}`,
    met: pages.met && byField.met,
    details: [pages.details, byField.details, await measureExports(sample, where)].join('\n\n'),
  };
}

test('pages of records, embedded', async () => {
  report('embeddedRecordPages', await withSite(SHAPE, (sample) => measure(sample, 'embedded')));
});

test('pages of records, on PostgreSQL', async () => {
  const cluster = await startPostgres();
  try {
    const result = await withSite(SHAPE, (sample) => measure(sample, 'on PostgreSQL'), cluster.url);
    report('postgresRecordPages', result);
  } finally {
    await cluster.close();
  }
});
