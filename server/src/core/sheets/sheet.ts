import type { Language } from '@foyer-club/shared/internal/rules';
import { giveWay } from '../heavy-work/give-way';
import { speaking } from '../languages/speaking';

export type Cell = string | number;

export interface Column<Row> {
  heading: string;
  /** In characters. */
  width: number;
  /** Its cells are numbers that a spreadsheet can add up. All others are text. */
  isNumeric?: boolean;
  read: (row: Row) => Cell | null | undefined;
}

/** A list to export. */
export interface Sheet<Row> {
  /** The tab's name in a workbook. */
  name: string;
  /** Without an extension. */
  fileName: string;
  columns: Column<Row>[];
  /** The rows, up to `size` at a time. */
  readPages: (size: number) => AsyncIterable<Row[]>;
}

const PAGE_SIZE = 250;

/**
 * The rows' cells, a page at a time. A page is read only when the one before has been taken, which
 * is outside the request and its language.
 */
export async function* pagesOf<Row>(
  { columns, readPages }: Sheet<Row>,
  language: Language,
): AsyncGenerator<Cell[][]> {
  const cellsOf = (row: Row): Cell[] => columns.map(({ read }) => read(row) ?? '');
  for await (const rows of readPages(PAGE_SIZE)) {
    if (rows.length > 0) yield speaking(language, () => rows.map(cellsOf));
    // SQLite and a fast reader never make an export wait, so it has to let other requests in.
    await giveWay();
  }
}
