import { sql, SqliteIntrospector, type Kysely } from 'kysely';
import { postgresSearch, sqliteSearch } from './search-indexes';
import { BACKFILL } from './tallies';
import { postgresTriggers, sqliteTriggers } from './tally-triggers';

// An older process may still be serving, and what it wrote between the backfill and the triggers
// would never be counted. Events come first, as in every change to a ticket.
const HOLD_OFF_WRITES = [
  'lock table events in exclusive mode',
  `lock table users, tickets, "checkIns", blogs, "contactMessages", "auditLog"
    in share row exclusive mode`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  const isSqlite = db.introspection instanceof SqliteIntrospector;
  await db.schema
    .createTable('tallies')
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('scope', 'text', (column) => column.notNull())
    .addColumn('label', 'text', (column) => column.notNull())
    .addColumn('number', 'bigint', (column) => column.notNull())
    .addColumn('slot', 'bigint', (column) => column.notNull())
    .addColumn('count', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('tallies_key', ['name', 'scope', 'label', 'number', 'slot'])
    .modifyEnd(isSqlite ? sql`without rowid` : sql``)
    .execute();

  const statements = [
    ...(isSqlite ? [] : HOLD_OFF_WRITES),
    `create index check_ins_admitted_offline on "checkIns" ("eventId", "ticketId")
      where "decidedBy" = 'door' and verdict = 'admitted'`,
    'create index contact_messages_by_sender on "contactMessages" (email)',
    'create index blogs_listed on blogs ("createdAt", id, published, "blogType")',
    'drop index blogs_by_date',
    BACKFILL,
    ...(isSqlite
      ? [...sqliteTriggers(), ...sqliteSearch()]
      : [...postgresTriggers(), postgresSearch()]),
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
