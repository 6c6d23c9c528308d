import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('sessions').addColumn('inApp', 'integer').execute();
  await schema.alterTable('refreshTokens').addColumn('copiedTo', 'text').execute();
}
