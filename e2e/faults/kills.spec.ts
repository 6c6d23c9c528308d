import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from '../support/test';
import { expectEachOnce, killUnderLoad } from './support/kill-under-load';

test('20 kills under load lose and double nothing that was acknowledged', async ({ site }) => {
  test.slow();
  const acknowledged = await killUnderLoad(site);

  const db = new Sqlite(join(site.dataDir, 'foyer.sqlite'));
  await expectEachOnce(site, acknowledged, async (sql) => db.prepare(sql).all());
  expect(db.pragma('integrity_check', { simple: true })).toBe('ok');
  expect(db.pragma('foreign_key_check')).toEqual([]);
  db.close();
});
