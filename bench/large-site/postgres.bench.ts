import { test } from '@playwright/test';
import { startPostgres } from '../../scripts/services/postgres.js';
import { report } from '../support/report';
import { measureReads } from './measure-reads';
import { measureWrites } from './measure-writes';
import { withPair, type Pair } from './sample-site';

async function measure(pair: Pair): Promise<void> {
  report('postgresWrites', await measureWrites(pair, 'on PostgreSQL'));
  report('postgresReads', await measureReads(pair.large, 'on PostgreSQL'));
}

test('a large site, on PostgreSQL', async () => {
  const [small, large] = await Promise.all([startPostgres(), startPostgres()]);
  await withPair(measure, { small: small.url, large: large.url }).finally(() =>
    Promise.all([small.close(), large.close()]),
  );
});
