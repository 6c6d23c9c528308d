import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { languageDirection, type Language } from '@foyer-club/shared/internal/rules';
import { dropIsolates } from '../languages/direction';
import { pagesOf, type Cell, type Sheet } from './sheet';

async function* rowsOf<Row>(
  sheet: Sheet<Row>,
  language: Language,
): AsyncGenerator<(Cell | null)[]> {
  yield sheet.columns.map(({ heading }) => dropIsolates(heading));
  for await (const page of pagesOf(sheet, language)) {
    for (const row of page) yield row.map((cell) => (cell === '' ? null : cell));
  }
}

async function* streamXlsx<Row>(sheet: Sheet<Row>, language: Language): AsyncGenerator<Uint8Array> {
  const { writeXlsxStream } = await import('hucre/xlsx');
  yield* writeXlsxStream(rowsOf(sheet, language), {
    name: sheet.name,
    // The Text format keeps a cell as it is even after somebody edits it.
    columns: sheet.columns.map(({ width, isNumeric }) => ({
      width,
      numFmt: isNumeric ? undefined : '@',
    })),
    freezePane: { rows: 1 },
  });
}

const SHEET_PART = 'xl/worksheets/sheet1.xml';

export async function* writeXlsx<Row>(
  sheet: Sheet<Row>,
  language: Language,
): AsyncGenerator<Uint8Array> {
  const workbook = streamXlsx(sheet, language);
  if (languageDirection(language.code) !== 'rtl') return yield* workbook;
  // The streaming writer cannot turn a sheet round, so the finished workbook is amended.
  const { strFromU8, strToU8, unzipSync, zipSync } = await import('fflate');
  const parts = unzipSync(await buffer(Readable.from(workbook)));
  const xml = strFromU8(parts[SHEET_PART] as Uint8Array).replace(
    '<sheetView ',
    '$&rightToLeft="1" ',
  );
  yield zipSync({ ...parts, [SHEET_PART]: strToU8(xml) }, { level: 1 });
}
