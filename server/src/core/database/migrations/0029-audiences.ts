import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('tickets').addColumn('addedAs', 'text').execute();

  const messages = schema.alterTable('eventMessages');
  await messages.addColumn('eventId', 'text').execute();
  await messages.addColumn('audience', 'text', (c) => c.notNull().defaultTo('{}')).execute();
  await messages.addColumn('sentTo', 'integer', (c) => c.notNull().defaultTo(0)).execute();
}
