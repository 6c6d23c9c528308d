import { searchWords } from '@foyer-club/shared/rules';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { contains } from '../database/dialect';
import type { Database } from '../database/open-database';
import { readTally } from '../tallies/read-tallies';

// Each text is written as in its index, or PostgreSQL would not use that.
const SEARCHABLE = {
  users: { tally: 'users', text: sql<string>`"searchText"` },
  auditLog: {
    tally: 'auditEntries',
    text: sql<string>`("actorSearch" || ' ' || "personSearch" || ' ' || "otherSearch")`,
  },
} as const;

type Table = keyof typeof SEARCHABLE;

/** With more matches than this, reading rows in order fills a page sooner than sorting them all. */
const FEW = 300;

export interface Search {
  /** Holds for the matching rows. */
  filter: RawBuilder<SqlBool>;
  count(): Promise<number>;
}

async function readValue<Value>(db: Database, query: RawBuilder<Value>): Promise<Value> {
  const row = db.read.selectNoFrom(sql<Value>`(${query})`.as('value'));
  return ((await row.executeTakeFirstOrThrow()) as { value: Value }).value;
}

/** SQLite's index holds runs of three characters. It has `s` as `XsX`, and `sa` as `sXa`. */
function toPhrase(word: string): string {
  const letters = [...word];
  const run = [`X${word}X`, letters.join('X')][letters.length - 1] ?? word;
  return `"${run.replaceAll('"', '""')}"`;
}

async function askIndex(
  db: Database,
  table: Table,
  words: string[],
  scan: Search,
): Promise<Search> {
  const [index, keys] = [sql.table(`search_${table}`), sql.table(`search_${table}_keys`)];
  const hits = sql`${index} where ${index} match ${words.map(toPhrase).join(' ')}`;
  const first = await readValue(
    db,
    sql<string>`select json_group_array(rowid) from (select rowid from ${hits} limit ${FEW + 1})`,
  );
  const { length } = JSON.parse(first) as number[];
  if (length > FEW) {
    return { ...scan, count: () => readValue(db, sql<number>`select count(*) from ${hits}`) };
  }
  return {
    filter: sql`id in (select id from ${keys} where key in (select value from json_each(${first})))`,
    count: () => Promise.resolve(length),
  };
}

/** The rows whose text holds every word of `typed`. */
export async function searchTable(db: Database, table: Table, typed = ''): Promise<Search> {
  const { tally, text } = SEARCHABLE[table];
  const words = searchWords(typed);
  if (words.length === 0) return { filter: sql`true`, count: () => readTally(db.read, tally) };

  const filter = sql<SqlBool>`${sql.join(
    words.map((word) => contains(text, word)),
    sql` and `,
  )}`;
  const count = sql<number>`select count(*) from ${sql.table(table)} where ${filter}`;
  const scan = { filter, count: () => readValue(db, count) };
  // PostgreSQL turns to its index by itself.
  return db.dialect === 'sqlite' ? askIndex(db, table, words, scan) : scan;
}
