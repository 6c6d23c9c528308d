import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('users').addColumn('studentNumber', 'text').execute();
  await schema.alterTable('users').addColumn('joinedAsGuest', 'integer').execute();
  await schema.alterTable('verificationCodes').addColumn('eventId', 'text').execute();
  await schema.alterTable('verificationCodes').addColumn('spentBy', 'text').execute();
}
