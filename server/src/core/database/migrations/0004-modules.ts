import { sql, type Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('registry')
    .addColumn('revision', 'integer', (column) => column.notNull())
    .execute();
  await sql`insert into registry (revision) values (0)`.execute(db);

  await schema
    .createTable('moduleVersions')
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('version', 'text', (column) => column.notNull())
    .addColumn('manifest', 'text', (column) => column.notNull())
    .addColumn('uploadId', 'text', (column) => column.notNull())
    .addColumn('size', 'integer', (column) => column.notNull())
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('publishedAt', 'bigint', (column) => column.notNull())
    .addColumn('publishedBy', 'text', (column) => column.notNull())
    .addColumn('loads', 'bigint', (column) => column.notNull().defaultTo(0))
    .addColumn('failures', 'bigint', (column) => column.notNull().defaultTo(0))
    .addColumn('failing', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('rolledBack', 'integer', (column) => column.notNull().defaultTo(0))
    .addPrimaryKeyConstraint('moduleVersionsKey', ['name', 'version'])
    .execute();

  await schema
    .createTable('modules')
    .addColumn('name', 'text', (column) => column.primaryKey().notNull())
    .addColumn('enabled', 'integer', (column) => column.notNull())
    .addColumn('builtinVersion', 'text')
    .addColumn('releases', 'text', (column) => column.notNull())
    .addColumn('canaryVersion', 'text')
    .addColumn('canaryPercent', 'integer', (column) => column.notNull())
    .execute();

  await schema
    .createTable('moduleHistory')
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('step', 'integer', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('action', 'text', (column) => column.notNull())
    .addColumn('version', 'text', (column) => column.notNull())
    .addColumn('by', 'text', (column) => column.notNull())
    .addColumn('at', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('moduleHistoryKey', ['revision', 'step'])
    .execute();

  await schema
    .createTable('moduleFailures')
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('version', 'text', (column) => column.notNull())
    .addColumn('userId', 'text', (column) =>
      column.notNull().references('users.id').onDelete('cascade'),
    )
    .addColumn('description', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('moduleFailuresKey', ['name', 'version', 'userId'])
    .execute();

  await schema
    .createTable('moduleTokens')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('hash', 'text', (column) => column.notNull().unique())
    .addColumn('module', 'text', (column) => column.notNull())
    .addColumn('label', 'text', (column) => column.notNull())
    .addColumn('createdBy', 'text', (column) => column.notNull())
    .addColumn('createdAt', 'bigint', (column) => column.notNull())
    .addColumn('lastUsedAt', 'bigint')
    .execute();
}
