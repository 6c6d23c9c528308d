import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('moduleFiles')
    .addColumn('id', 'text', (c) => c.primaryKey())
    .addColumn('module', 'text', (c) => c.notNull())
    .addColumn('recordId', 'text', (c) => c.notNull())
    .addColumn('uploaderId', 'text')
    .addColumn('field', 'text', (c) => c.notNull())
    .addColumn('type', 'text', (c) => c.notNull())
    .addColumn('bytes', 'integer', (c) => c.notNull())
    .execute();
  await schema
    .createIndex('moduleFiles_by_record')
    .on('moduleFiles')
    .columns(['module', 'recordId', 'bytes'])
    .execute();
  await schema
    .createIndex('moduleFiles_by_uploader')
    .on('moduleFiles')
    .columns(['uploaderId', 'module', 'bytes'])
    .execute();
}
