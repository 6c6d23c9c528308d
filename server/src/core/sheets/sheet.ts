import { giveWay } from '../heavy-work/give-way';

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

/** The rows' cells, a page at a time. A page is read only when the one before has been taken. */
export async function* pagesOf<Row>({ columns, readPages }: Sheet<Row>): AsyncGenerator<Cell[][]> {
  for await (const rows of readPages(PAGE_SIZE)) {
    if (rows.length > 0) yield rows.map((row) => columns.map(({ read }) => read(row) ?? ''));
    // SQLite and a fast reader never make an export wait, so it has to let other requests in.
    await giveWay();
  }
}
