import type { Field } from '../list-fields';
import {
  FILLER_WORDS,
  HEADER_NAMES,
  MENTIONS,
  SOMEBODY_ELSES_WORDS,
  SPARE_WORDS,
} from './header-names';

/** The fields that a header may stand for. The lower the rank, the surer the match. */
export type Meanings = Map<Field, number>;

/** The rank of a field that a longer header only mentions. */
export const MENTIONED = 100;

const LONGEST_HEADER = 500;

export const wordsOf = (text: string): string[] =>
  (
    text
      .slice(0, LONGEST_HEADER)
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\p{M}\u0640]/gu, '')
      .replaceAll('ة', 'ه')
      .replaceAll('ى', 'ي')
      .match(/\p{L}+|\d+/gu) ?? []
  ).map((word) => word.replace(/^ال/, ''));

const SPARE = new Set(SPARE_WORDS.flatMap(wordsOf));
const SOMEBODY_ELSES = new Set(SOMEBODY_ELSES_WORDS.flatMap(wordsOf));
const FILLERS = new Set([...FILLER_WORDS.flatMap(wordsOf), ...SPARE, ...SOMEBODY_ELSES]);
const KNOWN = new Map(
  Object.entries(HEADER_NAMES).flatMap(([field, names]) =>
    names.map((name, rank) => [wordsOf(name).join(''), { field: field as Field, rank }] as const),
  ),
);

/** Without its remarks in brackets, or a question's number. */
export const plainOf = (header: string): string =>
  header.slice(0, LONGEST_HEADER).replace(/\(.*?\)|\[.*?\]|^Q?\d+\W/g, ' ');

/** What the words name once the fillers are gone. */
function readLoosely(words: string[]): { field: Field; rank: number } | undefined {
  const telling = words.filter((word) => !FILLERS.has(word) && !/\d/.test(word)).join('');
  const known = KNOWN.get(telling);
  // "College name" is the name of a college, and "University name" is no person's either.
  const isName = known?.field === 'name';
  if (words.includes('college') && (isName || !telling)) return { field: 'college', rank: 9 };
  if (isName && (words.includes('university') || words.includes('school'))) return undefined;
  return known && { ...known, rank: known.rank + 0.5 };
}

export function meaningsOf(header: string): Meanings {
  const meanings: Meanings = new Map();
  const plain = plainOf(header);
  if (!header || plain.includes('@')) return meanings;
  // A bilingual header is tried in each of its languages.
  const readings = [header, plain, plain.replace(/[^ -~]/g, ' '), plain.replace(/[!-~]/g, ' ')];
  for (const words of readings.map(wordsOf)) {
    for (const match of [KNOWN.get(words.join('')), readLoosely(words)]) {
      if (match && !meanings.has(match.field)) meanings.set(match.field, match.rank);
    }
    if (meanings.size > 0) return meanings;
  }
  const sentence = ` ${wordsOf(plain).join(' ')} `;
  for (const [field, mention] of MENTIONS) {
    if (mention.test(sentence)) meanings.set(field, MENTIONED);
  }
  return meanings;
}

/** Whether a column holds the person's own detail, a second one of theirs, or another person's. */
export function ownerOf(header: string): 'own' | 'spare' | 'somebody else' {
  const words = wordsOf(header);
  if (KNOWN.has(words.join(''))) return 'own';
  if (words.some((word) => SOMEBODY_ELSES.has(word))) return 'somebody else';
  const isNumbered = wordsOf(plainOf(header)).some((word) => /^[2-9]$/.test(word));
  return isNumbered || words.some((word) => SPARE.has(word)) ? 'spare' : 'own';
}
