import type { Field } from '../list-fields';
import { addressAt } from './read-email';
import { NO, optOutReader, UNSUBSCRIBED, YES } from './read-opt-out';
import { meaningsOf, MENTIONED, ownerOf, type Meanings } from './recognise-header';
import { letterOf, MOST_COLUMNS, type Row } from './sheet';
import { filled } from './tidy-cell';

export interface Column {
  index: number;
  letter: string;
  heading: string;
  /** Its first filled cell. */
  sample: string;
  meanings: Meanings;
  owner: ReturnType<typeof ownerOf>;
}

/** The columns that have a heading or a cell. A hidden one counts as a spare. */
export function listColumns(header: Row | undefined, rows: Row[], hidden?: Set<number>): Column[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const length = Math.min(Math.max(width, header?.cells.length ?? 0), MOST_COLUMNS);
  return Array.from({ length }, (_, index): Column => {
    const heading = header?.cells[index] ?? '';
    const owner = ownerOf(heading);
    return {
      index,
      letter: letterOf(index),
      heading,
      sample: rows.find(({ cells }) => cells[index])?.cells[index] ?? '',
      meanings: meaningsOf(heading),
      owner: owner === 'own' && hidden?.has(index) ? 'spare' : owner,
    };
  }).filter(({ heading, sample }) => heading || sample);
}

const isWords = (cell: string): boolean => /\p{L}/u.test(cell) && !/@|^anonymous$/i.test(cell);
// Even one that Excel has rounded, which is then reported.
const isPhone = (cell: string): boolean => /(\p{Nd}\P{Nd}{0,2}){5}|\de\+\d/iu.test(cell);

/** Gives what a row has for the field in this column, or nothing if its cell is of another kind. */
export function valueReader(
  field: Field,
  { index, heading, meanings }: Column,
): (row: Row) => string {
  if (field === 'email') return (row) => addressAt(row, index) ?? '';
  let fits = isWords;
  // With no header to vouch for it, a cell must be unmistakable.
  if (field === 'phoneNumber') {
    fits = meanings.has(field) ? isPhone : (cell) => /^\+[\d ()-]{9,}$/.test(cell);
  } else if (field === 'optOut') {
    fits = meanings.has(field) ? optOutReader(heading) : (cell) => UNSUBSCRIBED.test(cell);
  }
  return ({ cells }) => {
    const cell = filled(cells[index]);
    return cell && fits(cell) ? cell : '';
  };
}

const TOLD_BY_CELLS: Field[] = ['email', 'phoneNumber', 'optOut'];

/** The columns whose cells fit a field, among those with the best claim to it. Best first. */
export function findCandidates(field: Field, columns: Column[], rows: Row[]): Column[] {
  const theirs = columns.filter(({ owner }) => owner !== 'somebody else');
  const named = theirs.filter(({ meanings }) => meanings.has(field));
  const claims = [
    named.filter(({ owner }) => owner === 'own'),
    named.filter(({ owner }) => owner === 'spare'),
    TOLD_BY_CELLS.includes(field) ? theirs.filter(({ meanings }) => !meanings.has(field)) : [],
  ];
  for (const claim of claims) {
    const counted = claim
      .map((column) => ({ column, count: rows.filter(valueReader(field, column)).length }))
      .filter(({ count }) => count > 0);
    if (counted.length === 0) continue;
    const most = Math.max(...counted.map(({ count }) => count));
    // A better header does not make up for a column that is mostly empty.
    const rankOf = ({ column, count }: (typeof counted)[number]): number =>
      count * 2 > most ? (column.meanings.get(field) ?? MENTIONED) : MENTIONED + 1;
    return counted
      .sort((a, b) => rankOf(a) - rankOf(b) || b.count - a.count)
      .map(({ column }) => column);
  }
  return [];
}

/** The column that is headed as the field although no cell fits, so that its cells are reported. */
export function findHeaded(field: Field, columns: Column[]): Column | undefined {
  return columns.find(
    ({ meanings, owner, sample }) =>
      owner === 'own' &&
      meanings.size === 1 &&
      (meanings.get(field) ?? MENTIONED) < MENTIONED &&
      // "WhatsApp" may ask whether they have it.
      !(field === 'phoneNumber' && (YES.test(sample) || NO.test(sample))),
  );
}
