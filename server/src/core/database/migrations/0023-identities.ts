import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('identities')
    .addColumn('userId', 'text', (column) =>
      column.primaryKey().notNull().references('users.id').onDelete('cascade'),
    )
    .addColumn('issuer', 'text', (column) => column.notNull())
    .addColumn('subject', 'text', (column) => column.notNull())
    .addColumn('linkedAt', 'bigint', (column) => column.notNull())
    .execute();
  await schema
    .createIndex('identities_issuer_subject')
    .unique()
    .on('identities')
    .columns(['issuer', 'subject'])
    .execute();
}
