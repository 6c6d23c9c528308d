import { searchWords } from '@foyer-club/shared/internal/rules';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { containsEvery } from '../../core/database/dialect';

/** The ways in which one word of a search may be stored. */
export type Spellings = string[];

const PART_OF_PHONE = /^[\d+()[\]./\p{Pd}]+$/u;
// Fewer digits are as likely to be part of a name or an address, where a zero counts.
const FEWEST_PHONE_DIGITS = 5;

/** What a search for people reads of an account. */
export const SEARCHED = sql<string>`("searchText" || ' ' || coalesce("phoneNumber", ''))`;

/** A phone is stored without its punctuation, and without the zeros that are dialled before it. */
export function readPersonSearch(typed: string): Spellings[] {
  const words = searchWords(typed);
  const digitsOf = (text: string): string => text.replace(/\D/g, '');
  const parts = words.filter((word) => PART_OF_PHONE.test(word));
  const isPhone = digitsOf(parts.join('')).length >= FEWEST_PHONE_DIGITS;
  return words.map((word) =>
    isPhone && parts.includes(word) ? [word, digitsOf(word).replace(/^00?/, '')] : [word],
  );
}

export const textMatches = (text: string, search: Spellings[]): boolean =>
  search.every((spellings) => spellings.some((word) => text.includes(word)));

/** The same test of a row of `users`. */
export function accountMatches(search: Spellings[]): RawBuilder<SqlBool> {
  const tests = search.map((spellings) => {
    const anyOf = spellings.map((word) =>
      containsEvery(PART_OF_PHONE.test(word) ? SEARCHED : sql.ref('searchText'), [word]),
    );
    return sql`(${sql.join(anyOf, sql` or `)})`;
  });
  return sql`(${sql.join([sql`true`, ...tests], sql` and `)})`;
}
