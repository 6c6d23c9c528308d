import { expectSqliteToSurvive } from '../faults/support/kill-under-load';
import { test } from '../support/test';

test('on SQLite, 20 kills under load lose and double nothing', async ({ site }) => {
  test.slow();
  await expectSqliteToSurvive(site, 20);
});
