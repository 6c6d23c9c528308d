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

/** With more matches than this, reading rows in order fills a page sooner than sorting them all. */
const FEW = 100;

export interface Search {
  /** A condition that holds for the matching rows. */
  filter(): Promise<RawBuilder<SqlBool>>;
  count(): Promise<number>;
}

// The index holds runs of three characters, and its queries end at a NUL.
const isIndexed = (word: string): boolean => /^[^\0]{3,}$/u.test(word);
const toPhrase = (word: string): string => `"${word.replaceAll('"', '""')}"`;

/**
 * The rows whose text holds every word of `typed`. PostgreSQL turns to its trigram index by itself,
 * and SQLite's has to be asked.
 */
export function searchTable(db: Database, table: keyof typeof SEARCHABLE, typed = ''): Search {
  const { tally, text } = SEARCHABLE[table];
  const words = searchWords(typed);
  const holdsWords = sql<SqlBool>`${sql.join([sql`true`, ...words.map((word) => contains(text, word))], sql` and `)}`;

  const indexed = db.dialect === 'sqlite' ? words.filter(isIndexed) : [];
  const index = sql.table(`search_${table}`);
  const hits = sql`${index} where ${index} match ${indexed.map(toPhrase).join(' ')}`;

  async function countRows(source: RawBuilder<unknown>): Promise<number> {
    const query = db.read.selectNoFrom(sql<number>`(select count(*) from ${source})`.as('count'));
    return (await query.executeTakeFirstOrThrow()).count;
  }

  async function filter(): Promise<RawBuilder<SqlBool>> {
    if (indexed.length === 0) return holdsWords;
    if ((await countRows(sql`(select 1 from ${hits} limit ${FEW + 1})`)) > FEW) return holdsWords;
    const keys = sql.table(`search_${table}_keys`);
    return sql`id in (select id from ${keys} where key in (select rowid from ${hits})) and ${holdsWords}`;
  }

  async function count(): Promise<number> {
    if (words.length === 0) return readTally(db.read, tally);
    if (indexed.length === words.length) return countRows(hits);
    return countRows(sql`${sql.table(table)} where ${await filter()}`);
  }

  return { filter, count };
}
