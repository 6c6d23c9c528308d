import { searchWords } from '@foyer-club/shared/internal/rules';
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

/** SQLite's index holds this much of every ending of every word. */
const ENDING_LENGTH = 8;

export interface Search {
  count(): Promise<number>;
  /** Holds for the matching rows. It saves a step to say how many they are. */
  filter(total?: number): Promise<RawBuilder<SqlBool>>;
}

async function readValue<Value>(db: Database, query: RawBuilder<Value>): Promise<Value> {
  const row = db.read.selectNoFrom(sql<Value>`(${query})`.as('value'));
  return ((await row.executeTakeFirstOrThrow()) as { value: Value }).value;
}

/** A short word begins an ending. A long one is a row of endings: `abcdefgh bcdefghi`. */
function toPhrase(word: string): string {
  const letters = [...word];
  const quote = (text: string): string => `"${text.replaceAll('"', '""')}"`;
  if (letters.length < ENDING_LENGTH) return `${quote(word)}*`;
  const endings = Array.from({ length: letters.length - ENDING_LENGTH + 1 }, (_, start) =>
    letters.slice(start, start + ENDING_LENGTH).join(''),
  );
  return quote(endings.join(' '));
}

function askIndex(db: Database, table: Table, words: string[], scan: Search): Search {
  const [index, keys] = [sql.table(`search_${table}`), sql.table(`search_${table}_keys`)];
  const hits = sql`${index} where ${index} match ${words.map(toPhrase).join(' ')}`;
  const first = sql<string>`select json_group_array(rowid)
    from (select rowid from ${hits} limit ${FEW + 1})`;
  let found: number[] | undefined;
  async function findIfFew(): Promise<number[] | undefined> {
    found ??= JSON.parse(await readValue(db, first)) as number[];
    return found.length > FEW ? undefined : found;
  }

  return {
    async count() {
      // Few rows hold several words, as a rule, and then one look serves the filter too.
      const few = words.length > 1 ? await findIfFew() : undefined;
      return few?.length ?? readValue(db, sql<number>`select count(*) from ${hits}`);
    },
    async filter(total = 0) {
      const few = total > FEW ? undefined : await findIfFew();
      if (!few) return scan.filter();
      const wanted = sql`select value from json_each(${JSON.stringify(few)})`;
      return sql`id in (select id from ${keys} where key in (${wanted}))`;
    },
  };
}

/** The rows whose text holds every word of `typed`. */
export function searchTable(db: Database, table: Table, typed = ''): Search {
  const { tally, text } = SEARCHABLE[table];
  const words = searchWords(typed);
  if (words.length === 0) {
    return { count: () => readTally(db.read, tally), filter: () => Promise.resolve(sql`true`) };
  }

  const filter = sql<SqlBool>`${sql.join(
    words.map((word) => contains(text, word)),
    sql` and `,
  )}`;
  const count = sql<number>`select count(*) from ${sql.table(table)} where ${filter}`;
  const scan: Search = { count: () => readValue(db, count), filter: () => Promise.resolve(filter) };
  // PostgreSQL turns to its index by itself. SQLite's takes a control character for a space.
  const isIndexed = db.dialect === 'sqlite' && !/\p{Cc}/u.test(words.join(''));
  return isIndexed ? askIndex(db, table, words, scan) : scan;
}
