import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('auditLog')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('at', 'bigint', (column) => column.notNull())
    .addColumn('actorId', 'text')
    .addColumn('actor', 'text', (column) => column.notNull())
    .addColumn('action', 'text', (column) => column.notNull())
    .addColumn('record', 'text', (column) => column.notNull())
    .addColumn('personId', 'text')
    .addColumn('person', 'text', (column) => column.notNull())
    .addColumn('changes', 'text', (column) => column.notNull())
    .addColumn('actorSearch', 'text', (column) => column.notNull())
    .addColumn('personSearch', 'text', (column) => column.notNull())
    .addColumn('otherSearch', 'text', (column) => column.notNull())
    .execute();

  await schema.createIndex('auditLog_at').on('auditLog').columns(['at', 'id']).execute();
}
