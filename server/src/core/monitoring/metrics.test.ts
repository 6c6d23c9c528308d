import { createCaller } from '../../../test/caller';
import { signUpForm } from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { MINUTE } from '../durations';

const METRICS_TOKEN = 'sample-metrics-token';
const t = useTestSite({ METRICS_TOKEN });

const holderOf = (token) => createCaller(t.app, { accessToken: () => token });
const scrape = async () => (await holderOf(METRICS_TOKEN).get('/metrics')).body.split('\n');

test('the token opens the metrics and nothing else, and no other text does', async () => {
  const { status, headers } = await holderOf(METRICS_TOKEN).get('/metrics');
  expect([status, headers['content-type']]).toEqual([
    200,
    expect.stringContaining('version=0.0.4'),
  ]);
  expect((await holderOf(METRICS_TOKEN).get('/user/count')).status).toBe(401);
  expect((await holderOf(`${METRICS_TOKEN}x`).get('/metrics')).status).toBe(401);
});

test('requests are counted by route, never by address', async () => {
  for (const id of ['first-id', 'second-id']) await t.visitor.get(`/events/${id}`);
  await t.visitor.post('/third-id');

  const lines = await scrape();
  expect(lines).toContain(
    'foyer_http_request_duration_seconds_count{method="GET",route="/api/events/:id",status="404"} 2',
  );
  expect(lines.filter((line) => line.includes('-id'))).toEqual([]);
  expect(lines).toContainEqual(expect.stringMatching(/^process_resident_memory_bytes \d+/));
});

test('the outbox shows what waits, for how long, and what was given up on', async () => {
  await t.visitor.post('/auth/signUp', signUpForm());
  await t.site.db.write((trx) => trx.updateTable('outbox').set({ dueAt: null }).execute());
  t.clock.advance(MINUTE);
  for (const form of [signUpForm(), signUpForm()]) await t.visitor.post('/auth/signUp', form);
  t.clock.advance(2 * MINUTE);

  expect(await scrape()).toEqual(
    expect.arrayContaining([
      'foyer_database_up 1',
      'foyer_file_storage_up 1',
      'foyer_outbox_waiting_mails 2',
      'foyer_outbox_failed_mails 1',
      'foyer_outbox_oldest_age_seconds 120',
    ]),
  );
});

test('the API’s description says that they are plain text', async () => {
  const { paths } = (await t.visitor.get('/openapi.json')).body;
  expect(Object.keys(paths['/api/metrics'].get.responses[200].content)).toEqual(['text/plain']);
});
