import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema.alterTable('outbox').addColumn('mailingId', 'text').execute();
  await schema.alterTable('outbox').addColumn('mailingName', 'text').execute();
  await sql`update outbox
    set urgent = case when kind = 'invitation' then -2 else -1 end, "mailingId" = kind
    where kind in ('invitation', 'attendee-message', 'reminder')`.execute(db);

  await schema
    .createTable('mailCounts')
    .addColumn('expiresAt', 'bigint', (column) => column.primaryKey().notNull())
    .addColumn('count', 'integer', (column) => column.notNull())
    .execute();

  await schema
    .createTable('mailPause')
    .addColumn('id', 'integer', (column) => column.primaryKey().notNull())
    .addColumn('reason', 'text', (column) => column.notNull())
    .addColumn('cause', 'text', (column) => column.notNull())
    .addColumn('failures', 'integer', (column) => column.notNull())
    .addColumn('triedAt', 'bigint', (column) => column.notNull())
    .addColumn('retryAt', 'bigint', (column) => column.notNull())
    .execute();

  await schema
    .alterTable('contactMessages')
    .addColumn('awaitsDigest', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .createIndex('contact_messages_digest')
    .on('contactMessages')
    .column('id')
    .where(sql.ref('awaitsDigest'), '=', 1)
    .execute();
}
