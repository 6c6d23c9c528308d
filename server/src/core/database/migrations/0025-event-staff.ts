import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('eventStaff')
    .addColumn('userId', 'text', (c) => c.notNull().references('users.id').onDelete('cascade'))
    .addColumn('eventId', 'text', (c) => c.notNull().references('events.id'))
    .addColumn('duty', 'text', (c) => c.notNull())
    .addColumn('addedAs', 'text')
    .addColumn('addedAt', 'bigint', (c) => c.notNull())
    .addPrimaryKeyConstraint('eventStaff_pkey', ['userId', 'eventId'])
    .execute();
  await schema.createIndex('eventStaff_eventId').on('eventStaff').column('eventId').execute();

  await schema.alterTable('users').addColumn('mayCreateEvents', 'integer').execute();
  await schema.alterTable('sessions').addColumn('passwordless', 'integer').execute();
}
