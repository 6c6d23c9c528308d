import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('events')
    .addColumn('sequence', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();

  await schema.alterTable('outbox').addColumn('leasedUntil', 'bigint').execute();

  await schema
    .createTable('reminders')
    .addColumn('ticketId', 'text', (column) =>
      column.primaryKey().notNull().references('tickets.id').onDelete('cascade'),
    )
    .addColumn('day', 'text', (column) => column.notNull())
    .execute();

  await schema
    .createTable('unsubscribes')
    .addColumn('userId', 'text', (column) =>
      column.primaryKey().notNull().references('users.id').onDelete('cascade'),
    )
    .addColumn('createdAt', 'bigint', (column) => column.notNull())
    .execute();

  await schema
    .createTable('eventMessages')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('senderId', 'text', (column) => column.references('users.id').onDelete('set null'))
    .addColumn('subject', 'text', (column) => column.notNull())
    .addColumn('message', 'text', (column) => column.notNull())
    .addColumn('createdAt', 'bigint', (column) => column.notNull())
    .execute();
}
