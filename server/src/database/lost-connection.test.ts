import { sql } from 'kysely';
import { useTestSite } from '../../test/test-site';

const t = useTestSite({ LOG_LEVEL: 'silent' });

test('a transaction that is cut off stores nothing, and the next one works', async () => {
  const { db } = t.site;
  const add = (trx, key) =>
    trx.insertInto('rateLimits').values({ key, count: 1, expiresAt: 0 }).execute();

  const cutOff = db.write(async (trx) => {
    await add(trx, 'lost');
    const cut =
      db.dialect === 'postgres'
        ? sql`select pg_terminate_backend(pg_backend_pid())`
        : sql`rollback`;
    await cut.execute(trx);
  });
  // Not `toThrow`: the driver's errors can belong to the realm of an earlier test file.
  await expect(cutOff).rejects.toHaveProperty(
    'message',
    expect.stringMatching(/transaction|connection/i),
  );

  await db.write((trx) => add(trx, 'kept'));
  expect(await db.read.selectFrom('rateLimits').select('key').execute()).toEqual([{ key: 'kept' }]);
});
