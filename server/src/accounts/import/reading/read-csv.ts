import { LIMITS } from '@foyer-club/shared/rules';
import Papa from 'papaparse';
import { refuse } from '../refusals';
import { findHeader } from './find-header';
import { MOST_CELLS, ROWS_BEFORE_HEADER, tooManyCells, tooManyRows, type Row } from './sheet';
import { tidyCell } from './tidy-cell';

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t ]*\n/i;
const HEADER_SEARCH_LENGTH = 100_000;
/** As many as Excel has. */
const MOST_LINES = 2 ** 20;

/** A row is parsed whole, and a file of nothing but separators is one row of millions of cells. */
function refuseCellFlood(text: string, delimiter: string): void {
  let cells = 0;
  for (let at = text.indexOf(delimiter); at >= 0; at = text.indexOf(delimiter, at + 1)) cells += 1;
  if (cells > MOST_CELLS) throw tooManyCells();
}

function split(text: string, delimiter: string): { rows: Row[]; brokenAt?: number } {
  refuseCellFlood(text, delimiter);
  const rows: Row[] = [];
  let number = 0;
  let brokenAt: number | undefined;
  // A quote opens a cell only as its first character, and people type a space before it.
  const tight = text.replace(/([,;\t|]) +"/g, (all, before) =>
    before === delimiter ? `${delimiter}"` : all,
  );
  Papa.parse<string[]>(tight, {
    delimiter,
    newline: '\n',
    // The fast mode splits every line before the first step can refuse.
    fastMode: false,
    step({ data, errors }) {
      number += 1;
      if (errors.length > 0) brokenAt ??= number;
      const cells = data.map(tidyCell);
      if (cells.some(Boolean)) rows.push({ number, cells });
      if (rows.length > LIMITS.importRows + ROWS_BEFORE_HEADER || number > MOST_LINES) {
        throw tooManyRows();
      }
    },
  });
  return { rows, brokenAt };
}

/** The separator is the one that reveals a header. Counting them is misled by a title. */
function findSeparator(text: string): string {
  const start = text.slice(0, HEADER_SEARCH_LENGTH);
  return (
    SEPARATORS.find((separator) => findHeader(split(start, separator).rows)) ??
    SEPARATORS.find((separator) => start.includes(separator)) ??
    ','
  );
}

export function readCsv(content: string): Row[] {
  const lines = content.replace(/\r+\n?/g, (ends) =>
    ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length),
  );
  // Excel hides this line, so it has no row number.
  const text = lines.replace(SEPARATOR_LINE, '');
  const { rows, brokenAt } = split(text, SEPARATOR_LINE.exec(lines)?.[1] ?? findSeparator(text));
  if (brokenAt) {
    throw refuse('list_open_quote', { row: brokenAt }).at('file');
  }
  return rows;
}
