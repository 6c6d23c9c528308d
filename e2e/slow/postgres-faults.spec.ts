import { expect } from '@playwright/test';
import pg from 'pg';
import { createDatabase, startDatabaseLink } from '../faults/support/database-link';
import { expectEachOnce, killUnderLoad } from '../faults/support/kill-under-load';
import { expectOutage, logIn, samplePost } from '../faults/support/requests';
import { test } from '../faults/support/with-settings';

test('on PostgreSQL, 20 kills under load lose and double nothing', async ({ startWith }) => {
  test.slow();
  const database = await createDatabase();
  const client = new pg.Client(database.url);
  await client.connect();
  try {
    const site = await startWith({ DATABASE_URL: database.url });
    const acknowledged = await killUnderLoad(site, 20);
    await expectEachOnce(site, acknowledged, async (sql) => (await client.query(sql)).rows);
  } finally {
    await client.end();
    await database.drop();
  }
});

test('a database that hangs is given up on, and used again once it answers', async ({
  startWith,
}) => {
  const link = await startDatabaseLink();
  try {
    const site = await startWith({ DATABASE_URL: link.url });
    const admin = await logIn(site, site.admin);

    link.set('hung');
    // More than the pools hold, so that some wait for a query, some to connect and some for a turn.
    const replies = await Promise.all([
      admin('GET /health'),
      ...Array.from({ length: 30 }, () => admin('GET /user/count')),
      admin('POST /auth/forgotPassword', { email: site.admin.email }),
    ]);
    for (const reply of replies) expectOutage(reply, /database is not answering/);

    link.set('none');
    const post = async () => (await admin('POST /blogs/create', samplePost('Back'))).status;
    await expect.poll(post, { timeout: 60_000 }).toBe(201);
  } finally {
    await link.close();
  }
});
