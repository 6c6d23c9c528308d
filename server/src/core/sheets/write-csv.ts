import type { Language } from '@foyer-club/shared/internal/rules';
import Papa from 'papaparse';
import { dropIsolates } from '../languages/direction';
import { pagesOf, type Cell, type Sheet } from './sheet';

const BYTE_ORDER_MARK = '\uFEFF';
const FORMULA = /^\s*[=+\-@]/;
const NUMBER_OR_DATE = /^[\d.(][\d\s.,:/()%e+-]*$/i;
const NUMBER_THAT_SURVIVES = /^(0|[1-9]\d{0,10})$/;

/** Excel takes a cell that starts with a tab as text, and a program that trims gets the value back. */
function keepAsText(cell: string): string {
  const wouldChange =
    FORMULA.test(cell) || (NUMBER_OR_DATE.test(cell) && !NUMBER_THAT_SURVIVES.test(cell));
  return wouldChange ? `\t${cell}` : cell;
}

function toLines(rows: Cell[][]): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? String(cell) : keepAsText(cell))),
  );
  return `${Papa.unparse(cells, { quotes: (cell: string) => /[\t;]/.test(cell) })}\r\n`;
}

export async function* writeCsv<Row>(
  sheet: Sheet<Row>,
  language: Language,
): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + toLines([sheet.columns.map(({ heading }) => dropIsolates(heading))]);
  for await (const page of pagesOf(sheet, language)) yield toLines(page);
}
