import { expect } from '@playwright/test';
import { startDatabaseLink } from '../faults/support/database-link';
import { expectOutage, logIn, logLinesOf, samplePost, senderOf } from '../faults/support/requests';
import { expectNoSecretsInLog } from '../faults/support/walk-with-secrets';
import { test } from '../faults/support/with-settings';
import { formOf } from '../support/api';

const METRICS_TOKEN = 'sample-metrics-token';

let link: Awaited<ReturnType<typeof startDatabaseLink>>;
test.beforeEach(async () => void (link = await startDatabaseLink()));
test.afterEach(() => link.close());

test('a lost database is named by the API, a page and the metrics, and logged once', async ({
  startWith,
}) => {
  const site = await startWith({ DATABASE_URL: link.url, METRICS_TOKEN });
  const admin = await logIn(site, site.admin);

  link.set('down');
  for (const line of ['GET /health', 'GET /events/all/1/10', 'GET /user/count'])
    expectOutage(await admin(line), /database is not answering/);
  const page = await fetch(site.url);
  expect([page.status, page.headers.get('content-type')]).toEqual([
    503,
    'text/html; charset=utf-8',
  ]);
  expect(await page.text()).toContain('<p>The database is not answering.');
  const metrics = await senderOf(site, METRICS_TOKEN)('GET /metrics');
  expect(metrics.body).toContain('foyer_database_up 0\n');

  link.set('none');
  expect((await admin('POST /blogs/create', samplePost('Back'))).status).toBe(201);
  expect(logLinesOf(site).filter(({ err, reqId }) => err && reqId)).toHaveLength(1);
  expect(site.output()).not.toContain(link.password);
});

test('a commit whose reply is lost is called unknown, and keeps its file', async ({
  startWith,
}) => {
  const site = await startWith({ DATABASE_URL: link.url });
  const admin = await logIn(site, site.admin);
  const file = new File(['Sample notes.'], 'notes.txt');

  link.set('losesCommitReply');
  const post = formOf({ ...samplePost('Notes'), blogType: 'file', file });
  expectOutage(
    await admin('POST /blogs/create', post),
    /database .* may or may not have been saved/,
  );

  const { blogs } = (await admin('GET /blogs/all/1/10')).body.data;
  expect(blogs).toHaveLength(1);
  await admin(`PUT /blogs/publish/${blogs[0].id}`, { published: true });
  expect(await (await fetch(site.url + blogs[0].file.url)).text()).toBe('Sample notes.');
});

test('on PostgreSQL too, the log holds no secret', ({ startWith }) =>
  expectNoSecretsInLog(startWith, link));
