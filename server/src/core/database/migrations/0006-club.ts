import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('clubSettings')
    .addColumn('name', 'text', (column) => column.primaryKey().notNull())
    .addColumn('value', 'text', (column) => column.notNull())
    .execute();

  await schema
    .createTable('setupMarks')
    .addColumn('name', 'text', (column) => column.primaryKey().notNull())
    .execute();
}
