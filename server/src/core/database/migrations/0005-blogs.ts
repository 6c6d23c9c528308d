import type { Kysely } from 'kysely';

async function createBlogs({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('blogs')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('authorId', 'text', (column) => column.references('users.id').onDelete('set null'))
    .addColumn('published', 'integer', (column) => column.notNull())
    .addColumn('createdAt', 'bigint', (column) => column.notNull())
    .addColumn('updatedAt', 'bigint', (column) => column.notNull())
    .addColumn('title', 'text', (column) => column.notNull())
    .addColumn('description', 'text', (column) => column.notNull())
    .addColumn('blogType', 'text', (column) => column.notNull())
    .addColumn('link', 'text', (column) => column.notNull())
    .addColumn('images', 'text', (column) => column.notNull())
    .addColumn('imageSize', 'text', (column) => column.notNull())
    .addColumn('storedFile', 'text', (column) => column.unique())
    .addColumn('fileName', 'text', (column) => column.notNull())
    .addColumn('fileSize', 'integer', (column) => column.notNull())
    .addColumn('wordCount', 'integer', (column) => column.notNull())
    .addColumn('hasMore', 'integer', (column) => column.notNull())
    // The long texts come last, so that SQLite reads a list without passing through them.
    .addColumn('opening', 'text', (column) => column.notNull())
    .addColumn('openingText', 'text', (column) => column.notNull())
    .addColumn('content', 'text', (column) => column.notNull())
    .addColumn('text', 'text', (column) => column.notNull())
    .addColumn('source', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('blogs_by_date').on('blogs').columns(['createdAt', 'id']).execute();
  await schema.createIndex('blogs_by_author').on('blogs').column('authorId').execute();
}

async function createContactMessages({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('contactMessages')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('read', 'integer', (column) => column.notNull())
    .addColumn('createdAt', 'bigint', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('email', 'text', (column) => column.notNull())
    .addColumn('phoneNumber', 'text', (column) => column.notNull())
    .addColumn('subject', 'text', (column) => column.notNull())
    .addColumn('message', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createIndex('contact_messages_by_date')
    .on('contactMessages')
    .columns(['createdAt', 'id'])
    .execute();
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await createBlogs(db);
  await createContactMessages(db);
}
