import { sql } from 'kysely';
import { useTestSite } from '../../../test/test-site';
import { sqlitePath } from './sqlite';
import { openConnection } from './sqlite-driver';

const t = useTestSite({ DATABASE_URL: '', LOG_LEVEL: 'silent' });

test('while another program holds SQLite’s lock, a write gets a 503, and afterwards works', async () => {
  await t.site.db.write((trx) => sql`pragma busy_timeout = 10`.execute(trx));
  const write = () => t.visitor.post('/auth/forgotPassword', { email: 'sara@example.edu' });

  const other = openConnection(sqlitePath(t.site.settings.DATA_DIR));
  other.exec('begin immediate');
  expect(await write()).toMatchObject({
    status: 503,
    body: { success: false, message: expect.stringContaining('database is busy') },
  });
  other.close();
  expect((await write()).status).toBe(200);
});
