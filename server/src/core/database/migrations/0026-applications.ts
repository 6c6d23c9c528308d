import { sql, type Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('applications')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('eventId', 'text', (column) => column.notNull().references('events.id'))
    .addColumn('userId', 'text', (column) => column.notNull().references('users.id'))
    .addColumn('ticketTypeId', 'text', (column) => column.notNull())
    .addColumn('answers', 'text', (column) => column.notNull())
    .addColumn('guests', 'text', (column) => column.notNull())
    .addColumn('priceMinor', 'bigint', (column) => column.notNull())
    .addColumn('currency', 'text', (column) => column.notNull())
    .addColumn('via', 'text', (column) => column.notNull())
    .addColumn('status', 'text', (column) => column.notNull())
    .addColumn('message', 'text', (column) => column.notNull())
    .addColumn('createdAt', 'bigint', (column) => column.notNull())
    .addColumn('decidedAt', 'bigint')
    .addUniqueConstraint('applications_once_each', ['userId', 'eventId'])
    .execute();
  await schema
    .createIndex('applications_by_event')
    .on('applications')
    .columns(['eventId', 'status', 'createdAt'])
    .execute();

  // Both are partial, so that a plain registration writes to neither.
  await schema
    .createIndex('tickets_by_holder')
    .on('tickets')
    .column('guestOf')
    .where('guestOf', 'is not', null)
    .execute();
  await schema
    .createIndex('tickets_cancelled')
    .on('tickets')
    .columns(['userId', 'eventId'])
    .where(sql.ref('voidedAt'), 'is not', null)
    .execute();
}
