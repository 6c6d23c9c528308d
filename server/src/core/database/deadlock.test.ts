import { setTimeout as sleep } from 'node:timers/promises';
import { useTestSite } from '../../../test/test-site';

const t = useTestSite();

test('two writes that take the same rows in opposite orders both go through', async () => {
  const ids = (await t.newAccounts(2)).map(({ id }) => id);
  const renameAll = (name, order) =>
    t.site.db.write(async (trx) => {
      for (const id of order) {
        await trx.updateTable('users').set({ name }).where('id', '=', id).execute();
        await sleep(100);
      }
    });
  await Promise.all([renameAll('One', ids), renameAll('Other', ids.toReversed())]);
  expect(await t.site.db.read.selectFrom('users').select('name').distinct().execute()).toHaveLength(
    1,
  );
});
