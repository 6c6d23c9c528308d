import { firstFreeSlug, suggestSlug } from '@foyer-club/shared/internal/rules';
import { sql, type Kysely } from 'kysely';

async function addColumns({ schema }: Kysely<unknown>): Promise<void> {
  const events = schema.alterTable('events');
  await events.addColumn('slug', 'text', (c) => c.notNull().defaultTo('')).execute();
  await events.addColumn('audience', 'text', (c) => c.notNull().defaultTo('students')).execute();
  for (const counter of ['viaPoster', 'viaLink', 'viaSite']) {
    await events.addColumn(counter, 'integer', (c) => c.notNull().defaultTo(0)).execute();
  }
  await schema
    .alterTable('waitlist')
    .addColumn('via', 'text', (c) => c.notNull().defaultTo('site'))
    .execute();
}

async function giveSlugs(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('eventSlugs')
    .addColumn('slug', 'text', (column) => column.primaryKey())
    .addColumn('eventId', 'text', (column) => column.notNull().references('events.id'))
    .execute();

  // The latest event of a title is the one that will be shared, so it gets the plain slug.
  const { rows } = await sql<{ id: string; title: string }>`select id, title from events
    order by "deletedAt" is not null, "startsAt" desc, id`.execute(db);
  const taken = new Set<string>();
  for (const { id, title } of rows) {
    const slug = firstFreeSlug(suggestSlug(title), taken);
    taken.add(slug);
    await sql`update events set slug = ${slug} where id = ${id}`.execute(db);
  }
  await sql`insert into "eventSlugs" (slug, "eventId") select slug, id from events`.execute(db);
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await addColumns(db);
  await giveSlugs(db);
  await sql`update events set "viaSite" = (select count(*) from tickets
    where tickets."eventId" = events.id and source <> 'walk-in')`.execute(db);
}
