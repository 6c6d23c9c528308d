import { languageDirection, type Language } from '@foyer-club/shared/internal/rules';
import { dropIsolates } from '../languages/direction';
import { pagesOf, type Cell, type Sheet } from './sheet';
import { turnRightToLeft } from './turn-right-to-left';

async function* rowsOf<Row>(
  sheet: Sheet<Row>,
  language: Language,
): AsyncGenerator<(Cell | null)[]> {
  yield sheet.columns.map(({ heading }) => dropIsolates(heading));
  for await (const page of pagesOf(sheet, language)) {
    for (const row of page) yield row.map((cell) => (cell === '' ? null : cell));
  }
}

export async function* writeXlsx<Row>(
  sheet: Sheet<Row>,
  language: Language,
): AsyncGenerator<Uint8Array> {
  const { writeXlsxStream } = await import('hucre/xlsx');
  const isTurned = languageDirection(language.code) === 'rtl';
  const workbook = writeXlsxStream(rowsOf(sheet, language), {
    name: sheet.name,
    // The Text format keeps a cell as it is even after somebody edits it.
    columns: sheet.columns.map(({ width, isNumeric }) => ({
      width,
      numFmt: isNumeric ? undefined : '@',
    })),
    freezePane: { rows: 1 },
    compress: !isTurned,
  });
  yield* isTurned ? turnRightToLeft(workbook) : workbook;
}
