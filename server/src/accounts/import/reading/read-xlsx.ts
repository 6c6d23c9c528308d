import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { Refusal } from '../../../core/refusal';
import { refuse } from '../refusals';
import { MOST_CELLS, tooManyCells, type Sheet } from './sheet';
import { tidyCell } from './tidy-cell';
import { unpackWorkbook } from './unpack-workbook';

/** The reader fills every gap, so one far-off cell in a tiny file could use up the memory. */
function countCellsSpanned(xml: string): number {
  let [height, width] = [0, 1];
  for (const [, letters = '', row] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)["']/g)) {
    height = Math.max(height, Number(row));
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    width = Math.max(width, column);
  }
  return height * width;
}

/** The same workbook, known to be of a size that is safe to read. */
function repack(bytes: Buffer): Buffer {
  const parts = unpackWorkbook(bytes);
  if (!parts.has('xl/workbook.xml')) {
    throw refuse('list_other_archive').at('file');
  }
  let cells = 0;
  for (const part of parts.values()) {
    if (part.includes('sheetData')) cells += countCellsSpanned(part.toString('latin1'));
  }
  if (cells > MOST_CELLS) throw tooManyCells();
  return Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }).buffer);
}

export async function readXlsx(bytes: Buffer): Promise<Sheet[]> {
  try {
    return (await readWorkbook(repack(bytes))).map(({ sheet, data }) => ({
      name: sheet,
      rows: data
        .map((cells, index) => ({
          number: index + 1,
          cells: cells.map((cell) => tidyCell(String(cell ?? ''))),
        }))
        .filter(({ cells }) => cells.some(Boolean)),
    }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw refuse('workbook_damaged').at('file');
  }
}
