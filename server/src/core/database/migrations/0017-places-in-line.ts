import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  const waitlist = db.schema.alterTable('waitlist');
  await waitlist.addColumn('priceMinor', 'bigint', (c) => c.notNull().defaultTo(0)).execute();
  await waitlist.addColumn('currency', 'text', (c) => c.notNull().defaultTo('')).execute();
  await waitlist.addColumn('toldAt', 'bigint').execute();
  await sql`update waitlist set
    "priceMinor" = (select "priceMinor" from events where events.id = waitlist."eventId"),
    currency = (select currency from events where events.id = waitlist."eventId")`.execute(db);
}
