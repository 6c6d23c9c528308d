import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('events')
    .addColumn('questions', 'text', (column) => column.notNull().defaultTo('[]'))
    .execute();
  await schema
    .alterTable('events')
    .addColumn('waiting', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .alterTable('tickets')
    .addColumn('answers', 'text', (column) => column.notNull().defaultTo('{}'))
    .execute();

  await schema
    .createTable('waitlist')
    .addColumn('eventId', 'text', (column) => column.notNull().references('events.id'))
    .addColumn('userId', 'text', (column) => column.notNull().references('users.id'))
    .addColumn('turn', 'integer', (column) => column.notNull())
    .addColumn('answers', 'text', (column) => column.notNull())
    .addColumn('createdAt', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('waitlist_once_each', ['userId', 'eventId'])
    .addUniqueConstraint('waitlist_in_turn', ['eventId', 'turn'])
    .execute();
}
