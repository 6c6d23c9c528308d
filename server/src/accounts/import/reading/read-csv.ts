import { LIMITS } from '@foyer-club/shared/rules';
import Papa from 'papaparse';
import { refuse } from '../refusals';
import { holdsAddress, isFullHeader } from './find-header';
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

/** A quote opens a cell only as its first character, and people type a space before it. */
function tighten(text: string, delimiter: string): string {
  if (!text.includes(' "')) return text;
  const escaped = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  // Each quoted cell is matched whole, so that nothing inside it is touched.
  return text.replace(new RegExp(`(?<=^|[\\n${escaped}]) *((?:"[^"]*")+)`, 'g'), '$1');
}

function split(text: string, delimiter: string): { rows: Row[]; brokenAt?: number } {
  refuseCellFlood(text, delimiter);
  const rows: Row[] = [];
  let number = 0;
  let brokenAt: number | undefined;
  Papa.parse<string[]>(tighten(text, delimiter), {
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

/** The separator is the one that reveals a header and addresses. Counting them is misled by a title. */
function findSeparator(text: string): string {
  const start = text.slice(0, HEADER_SEARCH_LENGTH);
  const scored = SEPARATORS.filter((separator) => start.includes(separator)).map((separator) => {
    const top = split(start, separator).rows.slice(0, ROWS_BEFORE_HEADER);
    return {
      separator,
      score: 2 * Number(top.some(isFullHeader)) + Number(top.some(holdsAddress)),
    };
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.separator ?? ',';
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
