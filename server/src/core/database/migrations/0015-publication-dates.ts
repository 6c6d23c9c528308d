import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('blogs').addColumn('publishedAt', 'bigint').execute();
  // A post that is public keeps the date and the place that its readers know.
  await sql`update blogs set "publishedAt" = "createdAt" where published = 1`.execute(db);
  await db.schema
    .createIndex('blogs_by_publication')
    .on('blogs')
    .columns(['published', 'publishedAt', 'id', 'blogType'])
    .execute();
}
