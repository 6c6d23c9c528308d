import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('modules').addColumn('schema', 'text').execute();
  await schema.alterTable('modules').addColumn('settings', 'text').execute();

  await schema
    .createTable('eventModules')
    .addColumn('eventId', 'text', (c) => c.notNull().references('events.id'))
    .addColumn('module', 'text', (c) => c.notNull())
    .addPrimaryKeyConstraint('eventModules_pkey', ['eventId', 'module'])
    .execute();
}
