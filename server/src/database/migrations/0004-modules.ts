import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('moduleVersions')
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('version', 'text', (column) => column.notNull())
    .addColumn('manifest', 'text', (column) => column.notNull())
    .addColumn('publishedAt', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('moduleVersionsKey', ['name', 'version'])
    .execute();

  await schema
    .createTable('modules')
    .addColumn('name', 'text', (column) => column.primaryKey().notNull())
    .addColumn('builtinVersion', 'text')
    .addColumn('releasedVersion', 'text')
    .execute();
}
