import { LIMITS } from '@foyer-club/shared/rules';
import type { Refusal } from '../../../core/refusal';
import { refuse } from '../refusals';
import { columnsOf, findHeader, hasName, type Columns } from './find-header';
import { ROWS_BEFORE_HEADER, tooManyRows, type Row, type Sheet } from './sheet';

const TOTAL = /^((grand |sub)?totals?|sum|count|المجموع|الإجمالي|الاجمالي|العدد)(?!\p{L})/iu;

function explainMissingHeader(sheets: Sheet[]): Refusal {
  const top = sheets.flatMap(({ rows }) => rows.slice(0, ROWS_BEFORE_HEADER));
  if (top.length === 0) return refuse('list_empty');
  for (const { number, cells } of top.slice(0, ROWS_BEFORE_HEADER)) {
    const columns = columnsOf(cells);
    if (!hasName(columns) && columns.email === undefined) continue;
    const missing = hasName(columns) ? 'email' : 'name';
    const found = cells.filter(Boolean).join(', ').slice(0, 200);
    return refuse('list_missing_column', { row: number, found, missing });
  }
  return refuse('list_no_header');
}

/** False for a ruled line. */
const hasWords = ({ cells }: Row): boolean => cells.some((cell) => /[\p{L}\p{N}]/u.test(cell));

const isTotal = ({ cells }: Row): boolean =>
  !cells.some((cell) => cell.includes('@')) && cells.some((cell) => TOTAL.test(cell));

/** The rows of people on the first sheet that has any. */
export function findList(sheets: Sheet[]): { rows: Row[]; columns: Columns; notes: string[] } {
  const lists = sheets.flatMap(({ name, rows }) => {
    const header = findHeader(rows);
    if (!header) return [];
    const heading = rows[header.index]?.cells.join();
    const people = rows
      .slice(header.index + 1)
      .filter((row) => hasWords(row) && !isTotal(row) && row.cells.join() !== heading);
    return [{ name, columns: header.columns, rows: people }];
  });
  if (lists.length === 0) throw explainMissingHeader(sheets).at('file');

  const [list, ...others] = lists.filter(({ rows }) => rows.length > 0);
  if (!list) throw refuse('list_nobody').at('file');
  if (list.rows.length > LIMITS.importRows) throw tooManyRows();
  const notes = others.map(
    ({ name }) =>
      `Only the sheet “${list.name}” was read. To import “${name}” too, save it as a file of its own.`,
  );
  return { rows: list.rows, columns: list.columns, notes };
}
