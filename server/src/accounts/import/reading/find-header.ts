import { FILLER_WORDS, HEADER_NAMES, type Column } from './header-names';
import { ROWS_BEFORE_HEADER, type Row } from './sheet';

/** Where each kind of value is in a row. */
export type Columns = Partial<Record<Column, number>>;

const LONGEST_HEADER = 200;
const MOST_COLUMNS = 500;

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\u0640]/gu, '')
    .replaceAll('ة', 'ه')
    .replaceAll('ى', 'ي')
    .split(/[^\p{L}\d]+/u)
    .map((word) => word.replace(/^ال/, ''));

const FILLERS = new Set(FILLER_WORDS.flatMap(wordsOf));
const KNOWN = new Map(
  Object.entries(HEADER_NAMES).flatMap(([column, names]) =>
    names.map(
      (name, rank) => [wordsOf(name).join(''), { column: column as Column, rank }] as const,
    ),
  ),
);

/** The lower the rank, the surer the match. */
function recognise(cell: string): { column: Column; rank: number } | undefined {
  if (!cell || cell.length > LONGEST_HEADER) return undefined;
  const plain = cell.replace(/\(.*?\)|\[.*?\]/g, ' ');
  if (plain.includes('@')) return undefined;
  // A bilingual header is tried in each of its languages.
  const readings = [cell, plain, plain.replace(/[^ -~]/g, ' '), plain.replace(/[!-~]/g, ' ')];
  for (const words of readings.map(wordsOf)) {
    const exact = KNOWN.get(words.join(''));
    if (exact) return exact;
    const telling = words.filter((word) => !FILLERS.has(word)).join('');
    const loose = KNOWN.get(telling);
    // "College name" is the name of a college, and "University name" is no person's either.
    const isName = loose?.column === 'name';
    if (words.includes('college') && (isName || !telling)) return { column: 'college', rank: 9 };
    if (isName && (words.includes('university') || words.includes('school'))) return undefined;
    if (loose) return { ...loose, rank: loose.rank + 0.5 };
  }
  return undefined;
}

export function columnsOf(cells: string[]): Columns {
  const matches = cells.slice(0, MOST_COLUMNS).flatMap((cell, index) => {
    const match = recognise(cell);
    return match ? [{ ...match, index }] : [];
  });
  const columns: Columns = {};
  for (const { column, index } of matches.sort((a, b) => a.rank - b.rank))
    columns[column] ??= index;
  return columns;
}

export const hasName = (columns: Columns): boolean =>
  (columns.name ?? columns.firstName) !== undefined;

/** The first row that names both a name column and an e-mail column. */
export function findHeader(rows: Row[]): { index: number; columns: Columns } | undefined {
  for (const [index, { cells }] of rows.slice(0, ROWS_BEFORE_HEADER).entries()) {
    const columns = columnsOf(cells);
    if (hasName(columns) && columns.email !== undefined) return { index, columns };
  }
  return undefined;
}
