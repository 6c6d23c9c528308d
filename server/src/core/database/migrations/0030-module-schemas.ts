import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  for (const column of ['schema', 'awaited', 'settings']) {
    await schema.alterTable('modules').addColumn(column, 'text').execute();
  }
  for (const column of ['schemaRevision', 'isExtra', 'isRemoved', 'isDeleting']) {
    await schema
      .alterTable('modules')
      .addColumn(column, 'integer', (c) => c.notNull().defaultTo(0))
      .execute();
  }

  await schema
    .createTable('eventModules')
    .addColumn('eventId', 'text', (c) => c.notNull().references('events.id'))
    .addColumn('module', 'text', (c) => c.notNull())
    .addPrimaryKeyConstraint('eventModules_pkey', ['eventId', 'module'])
    .execute();
}
