import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('checkIns').addColumn('paidAtId', 'text').execute();
}
