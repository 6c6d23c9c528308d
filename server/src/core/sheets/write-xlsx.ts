import { pagesOf, type Cell, type Sheet } from './sheet';

async function* rowsOf<Row>(sheet: Sheet<Row>): AsyncGenerator<(Cell | null)[]> {
  yield sheet.columns.map(({ heading }) => heading);
  for await (const page of pagesOf(sheet)) {
    for (const row of page) yield row.map((cell) => (cell === '' ? null : cell));
  }
}

export async function* writeXlsx<Row>(sheet: Sheet<Row>): AsyncGenerator<Uint8Array> {
  const { writeXlsxStream } = await import('hucre/xlsx');
  yield* writeXlsxStream(rowsOf(sheet), {
    name: sheet.name,
    // The Text format keeps a cell as it is even after somebody edits it.
    columns: sheet.columns.map(({ width, isNumeric }) => ({
      width,
      numFmt: isNumeric ? undefined : '@',
    })),
    freezePane: { rows: 1 },
  });
}
