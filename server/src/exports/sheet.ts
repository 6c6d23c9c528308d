export interface Column<Row> {
  heading: string;
  /** In characters. */
  width: number;
  read: (row: Row) => string | null | undefined;
}

/** A list to export. Every cell is text. */
export interface Sheet<Row> {
  /** The tab's name in a workbook. */
  name: string;
  /** Without an extension. */
  fileName: string;
  columns: Column<Row>[];
  /** Up to `limit` rows that follow `last`, or the first ones. */
  readPage: (last: Row | undefined, limit: number) => Promise<Row[]>;
}

const PAGE_SIZE = 500;

/** The rows' cells, a page at a time. A page is read only when the one before has been taken. */
export async function* pagesOf<Row>({ columns, readPage }: Sheet<Row>): AsyncGenerator<string[][]> {
  let rows = await readPage(undefined, PAGE_SIZE);
  while (rows.length > 0) {
    yield rows.map((row) => columns.map(({ read }) => read(row) ?? ''));
    rows = await readPage(rows.at(-1), PAGE_SIZE);
  }
}
