import { sql, SqliteIntrospector, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const isSqlite = db.introspection instanceof SqliteIntrospector;
  await schema
    .createTable('moduleRecords')
    .addColumn('id', 'text', (c) => c.primaryKey())
    .addColumn('module', 'text', (c) => c.notNull())
    .addColumn('collection', 'text', (c) => c.notNull())
    .addColumn('ownerId', 'text')
    .addColumn('eventId', 'text')
    .addColumn('fields', 'text', (c) => c.notNull())
    .addColumn('createdAt', 'bigint', (c) => c.notNull())
    .addColumn('updatedAt', 'bigint', (c) => c.notNull())
    .addColumn('linkId', 'text')
    .addColumn('uniqueKey', 'text')
    .addColumn('limitKey', 'text')
    .addColumn('unmet', 'integer', (c) => c.notNull().defaultTo(0))
    .execute();

  const index = (name: string, columns: string[]) =>
    schema.createIndex(`moduleRecords_${name}`).on('moduleRecords').columns(columns);
  const ofCollection = ['module', 'collection'];
  const inOrder = ['createdAt', 'id'];
  // With what the rules ask about at the end, a page and a total are found in the index alone.
  await index('in_order', [...ofCollection, ...inOrder, 'eventId', 'unmet', 'ownerId']).execute();
  await index('by_event', [...ofCollection, 'eventId', ...inOrder, 'unmet', 'ownerId']).execute();
  await index('by_owner', [...ofCollection, 'ownerId', ...inOrder, 'eventId', 'unmet']).execute();
  await index('by_link', [...ofCollection, 'linkId', ...inOrder, 'eventId', 'unmet'])
    .where('linkId', 'is not', null)
    .execute();
  await index('counts', [...ofCollection, 'eventId', 'unmet', 'linkId']).execute();
  for (const key of ['uniqueKey', 'limitKey'])
    await index(key, [key]).where(key, 'is not', null).execute();

  await schema
    .createTable('moduleValues')
    .addColumn('id', 'text', (c) => c.notNull())
    .addColumn('field', 'text', (c) => c.notNull())
    .addColumn('value', isSqlite ? 'text' : sql`text collate "C"`, (c) => c.notNull())
    .addColumn('module', 'text', (c) => c.notNull())
    .addColumn('collection', 'text', (c) => c.notNull())
    .addColumn('ownerId', 'text')
    .addColumn('eventId', 'text')
    .addColumn('createdAt', 'bigint', (c) => c.notNull())
    .addColumn('unmet', 'integer', (c) => c.notNull())
    .addPrimaryKeyConstraint('moduleValues_pkey', ['id', 'field'])
    .modifyEnd(isSqlite ? sql`without rowid` : sql``)
    .execute();
  await schema
    .createIndex('moduleValues_in_order')
    .on('moduleValues')
    .columns([...ofCollection, 'field', 'value', ...inOrder, 'eventId', 'unmet', 'ownerId'])
    .execute();

  await schema
    .createTable('moduleTallies')
    .addColumn('module', 'text', (c) => c.notNull())
    .addColumn('collection', 'text', (c) => c.notNull())
    .addColumn('eventId', 'text', (c) => c.notNull())
    .addColumn('unmet', 'integer', (c) => c.notNull())
    .addColumn('count', 'integer', (c) => c.notNull())
    .addPrimaryKeyConstraint('moduleTallies_pkey', ['module', 'collection', 'eventId', 'unmet'])
    .execute();

  await schema.alterTable('modules').addColumn('rebuild', 'text').execute();
}
