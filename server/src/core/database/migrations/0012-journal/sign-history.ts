import { sql, type Kysely } from 'kysely';

const SIGNATURES = [
  { table: 'moduleVersions', name: 'publishedBy', id: 'publishedById', at: 'publishedAt' },
  { table: 'moduleHistory', name: 'by', id: 'byId', at: 'at' },
  { table: 'moduleTokens', name: 'createdBy', id: 'createdById', at: 'createdAt' },
];

const MADE_BY = 'Token made by ';

const isNobody = (name: string): boolean =>
  name === 'Foyer' || name === 'the command line' || name.startsWith('Token “');

/** The journal knows who went by a name at the time, which tells namesakes and the renamed apart. */
async function findAccount(
  db: Kysely<unknown>,
  name: string,
  at: number,
): Promise<string | undefined> {
  const acting = sql<{ id: string }>`select "actorId" as id from journal
    where actor = ${name} and "actorId" is not null order by abs(at - ${at}) limit 1`;
  const named = sql<{
    id: string;
  }>`select id from users where name = ${name} and role = 'admin' order by id limit 1`;
  return ((await acting.execute(db)).rows[0] ?? (await named.execute(db)).rows[0])?.id;
}

/** Ties each name in the modules' records to its account, and erases those whose account is gone. */
export async function signHistory(db: Kysely<unknown>): Promise<void> {
  for (const signatures of SIGNATURES) {
    const table = sql.table(signatures.table);
    const [name, id, at] = [
      sql.ref(signatures.name),
      sql.ref(signatures.id),
      sql.ref(signatures.at),
    ];
    const { rows } = await sql<{
      name: string;
      at: number;
    }>`select distinct ${name} as name, ${at} as at from ${table}`.execute(db);

    for (const row of rows) {
      const prefix = row.name.startsWith(MADE_BY) ? MADE_BY : '';
      const person = row.name.slice(prefix.length);
      if (isNobody(person)) continue;
      const account = await findAccount(db, person, row.at);
      const change = account ? sql`${id} = ${account}` : sql`${name} = ${`${prefix}Deleted user`}`;
      await sql`update ${table} set ${change} where ${name} = ${row.name} and ${at} = ${row.at}`.execute(
        db,
      );
    }
  }
}
