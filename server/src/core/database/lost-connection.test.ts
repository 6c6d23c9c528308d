import { sql } from 'kysely';
import { useTestSite } from '../../../test/test-site';
import { outageOf } from '../http/unavailable';
import { say } from '../refusals/wording';

const t = useTestSite({ LOG_LEVEL: 'silent' });

const add = (trx, key) =>
  trx.insertInto('rateLimits').values({ key, count: 1, expiresAt: 0 }).execute();

const BREAKS = {
  postgres: {
    cause: /database is not answering/,
    strike: (trx) => sql`select pg_terminate_backend(pg_backend_pid())`.execute(trx),
  },
  sqlite: {
    cause: /disk is full\./,
    // SQLite rolls back by itself, so that a second rollback would fail.
    async strike(trx) {
      await sql`pragma max_page_count = 1`.execute(trx);
      await add(trx, 'x'.repeat(100_000));
    },
  },
};

test('a transaction that is cut off names the cause and stores nothing, and the next one works', async () => {
  const { db } = t.site;
  const { strike, cause } = BREAKS[db.dialect];

  const cutOff = db.write(async (trx) => {
    await add(trx, 'lost');
    await strike(trx);
  });
  expect(say(await cutOff.catch(outageOf))).toMatch(cause);

  await db.write((trx) => add(trx, 'kept'));
  expect(await db.read.selectFrom('rateLimits').select('key').execute()).toEqual([{ key: 'kept' }]);
});
