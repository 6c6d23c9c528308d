import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const events = schema.alterTable('events');
  await events.addColumn('visibility', 'text', (c) => c.notNull().defaultTo('public')).execute();
  await events.addColumn('publishAt', 'bigint').execute();
  await events.addColumn('descriptionHtml', 'text').execute();
  await events.addColumn('guestsPerHolder', 'integer', (c) => c.notNull().defaultTo(0)).execute();
  await events.addColumn('ticketTypes', 'text', (c) => c.notNull().defaultTo('[]')).execute();
  await events.addColumn('issuedByType', 'text', (c) => c.notNull().defaultTo('{}')).execute();
  await events.addColumn('sessions', 'text', (c) => c.notNull().defaultTo('[]')).execute();
  await events.addColumn('lastStartsAt', 'bigint').execute();

  for (const table of ['tickets', 'waitlist']) {
    await schema
      .alterTable(table)
      .addColumn('ticketTypeId', 'text', (c) => c.notNull().defaultTo('general'))
      .execute();
  }
  await schema.alterTable('tickets').addColumn('guestOf', 'text').execute();
  await schema.alterTable('checkIns').addColumn('sessionId', 'text').execute();
}
