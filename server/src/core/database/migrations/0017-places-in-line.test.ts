import { sql } from 'kysely';
import { connectSqlite } from '../sqlite';
import { openConnection } from '../sqlite-driver';
import { up } from './0017-places-in-line';

test('somebody who is waiting already keeps their event’s present price', async () => {
  const db = connectSqlite(openConnection(':memory:'));
  await sql`create table events as select 'e1' as id, 2000 as "priceMinor", 'KWD' as currency
    union select 'e2', 0, 'EUR'`.execute(db);
  await sql`create table waitlist as select 'e1' as "eventId"`.execute(db);
  await up(db);
  expect(await db.selectFrom('waitlist').selectAll().execute()).toEqual([
    { eventId: 'e1', priceMinor: 2000, currency: 'KWD', toldAt: null },
  ]);
  await db.destroy();
});
