import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const key = (column: ColumnDefinitionBuilder) => column.primaryKey().notNull();
const required = (column: ColumnDefinitionBuilder) => column.notNull();
const partOf = (parent: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(parent).onDelete('cascade');

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('users')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('pendingEmail', 'text')
    .addColumn('passwordHash', 'text')
    .addColumn('phoneNumber', 'text')
    .addColumn('college', 'text')
    .addColumn('major', 'text')
    .addColumn('role', 'text', required)
    .addColumn('searchText', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .execute();

  await schema
    .createTable('sessions')
    .addColumn('id', 'text', key)
    .addColumn('userId', 'text', partOf('users.id'))
    .addColumn('remembered', 'integer', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();

  await schema
    .createTable('refreshTokens')
    .addColumn('tokenHash', 'text', key)
    .addColumn('sessionId', 'text', partOf('sessions.id'))
    .addColumn('generation', 'integer', required)
    .addColumn('supersededAt', 'bigint')
    .execute();

  await schema
    .createTable('signUps')
    .addColumn('id', 'text', key)
    .addColumn('browserHash', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('passwordHash', 'text', required)
    .addColumn('phoneNumber', 'text', required)
    .addColumn('college', 'text', required)
    .addColumn('major', 'text', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();

  await schema
    .createTable('verificationCodes')
    .addColumn('subject', 'text', key)
    .addColumn('id', 'text', (column) => column.notNull().unique())
    .addColumn('codeHash', 'text')
    .addColumn('validUntil', 'bigint')
    .addColumn('tries', 'integer', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();

  await schema
    .createTable('passwordResets')
    .addColumn('tokenHash', 'text', key)
    .addColumn('userId', 'text', partOf('users.id'))
    .addColumn('email', 'text', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();

  await schema
    .createTable('rateLimits')
    .addColumn('key', 'text', key)
    .addColumn('count', 'integer', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();

  const indexes: [table: string, ...columns: string[]][] = [
    ['users', 'role'],
    ['users', 'createdAt', 'id'],
    ['sessions', 'userId'],
    ['refreshTokens', 'sessionId'],
    ['signUps', 'email'],
    ['passwordResets', 'userId'],
  ];
  for (const [table, ...columns] of indexes) {
    await schema
      .createIndex(`${table}_${columns.join('_')}`)
      .on(table)
      .columns(columns)
      .execute();
  }
}
