import { test } from '@playwright/test';
import { startPostgres } from '../../scripts/services/postgres.js';
import { startMailSink } from '../support/mail-sink';
import { report } from '../support/report';
import { timeCall, type Timing } from './call';
import { checkCoverage } from './check-coverage';
import { describeResults, type Measured } from './describe-results';
import { DOOR_CALLS } from './door-calls';
import { EXPORTS, timeExport } from './exports';
import { timeImport } from './imports';
import { LIST_CALLS } from './list-calls';
import { withPair, type Pair } from './sample-site';

const CALLS = [...LIST_CALLS, ...DOOR_CALLS];

async function inTurn<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) results.push(await work(item));
  return results;
}

const timeCalls = (pair: Pair): Promise<Timing[]> => inTurn(CALLS, (call) => timeCall(pair, call));

async function measureEmbedded(): Promise<Omit<Measured, 'postgres'>> {
  const mail = await startMailSink();
  const settings = { SMTP_URL: mail.url };
  return withPair({ small: settings, large: settings }, async (pair) => {
    await checkCoverage(
      pair.small.send,
      [...CALLS, ...EXPORTS].map(({ route }) => route),
    );
    return {
      embedded: await timeCalls(pair),
      exports: await inTurn(EXPORTS, (call) => timeExport(pair, call)),
      // Last, since they make the sites grow.
      imports: [await timeImport(pair, 'csv'), await timeImport(pair, 'xlsx')],
    };
  }).finally(mail.close);
}

async function measurePostgres(): Promise<Timing[]> {
  const [small, large] = await Promise.all([startPostgres(), startPostgres()]);
  return withPair(
    { small: { DATABASE_URL: small.url }, large: { DATABASE_URL: large.url } },
    timeCalls,
  ).finally(() => Promise.all([small.close(), large.close()]));
}

test('a large site', async () => {
  const embedded = await measureEmbedded();
  // It takes longer than all the rest, so it runs only when asked for.
  const postgres = process.env.BENCH_POSTGRES ? await measurePostgres() : undefined;
  report('largeSite', describeResults({ ...embedded, postgres }));
});
