import { sql, SqliteIntrospector, type Kysely } from 'kysely';

const triggersOf = (prefix: string, tables: string[]): string[] =>
  tables.flatMap((table) =>
    ['insert', 'update', 'delete'].map((action) => `"${prefix}_${table}_${action}"`),
  );

const SEARCHED = ['users', 'auditLog'];
const TALLY_TRIGGERS = [
  ...triggersOf('tally', [...SEARCHED, 'tickets', 'checkIns', 'blogs', 'contactMessages']),
  'tally_tickets_insert_used',
];

const ON_SQLITE = [
  ...[...TALLY_TRIGGERS, ...triggersOf('search', SEARCHED)].map(
    (name) => `drop trigger if exists ${name}`,
  ),
  ...SEARCHED.flatMap((table) => [
    `drop table "search_${table}"`,
    `drop table "search_${table}_keys"`,
  ]),
  'drop index users_searched_in_order',
];

const ON_POSTGRES = [
  // An older process may still be serving. Events come first, as in every change to a ticket.
  'lock table events in exclusive mode',
  // Each takes its trigger with it.
  ...TALLY_TRIGGERS.map((name) => `drop function if exists ${name}() cascade`),
  'drop function add_to_tally',
  // `pg_trgm` itself stays, since another program may be using it.
  ...SEARCHED.map((table) => `drop index if exists "search_${table}"`),
];

export async function up(db: Kysely<unknown>): Promise<void> {
  const statements = [
    ...(db.introspection instanceof SqliteIntrospector ? ON_SQLITE : ON_POSTGRES),
    'drop table tallies',
    // The dashboard counts from these two alone.
    'create index tickets_valid on tickets ("createdAt", "checkInId") where "voidedAt" is null',
    `create index tickets_used on tickets ("userId")
      where "voidedAt" is null and "checkInId" is not null`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
