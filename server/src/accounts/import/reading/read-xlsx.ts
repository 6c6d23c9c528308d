import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { Refusal } from '../../../core/refusal';
import { refuse } from '../refusals';
import { readLayouts } from './read-layout';
import { indexOf, MOST_CELLS, tooManyCells, type Sheet } from './sheet';
import { tidyCell } from './tidy-cell';
import { unpackWorkbook } from './unpack-workbook';

/** The reader fills every gap, so one far-off cell in a tiny file could use up the memory. */
function countCellsSpanned(xml: string): number {
  let [height, width] = [0, 1];
  for (const [, letters = '', row] of xml.matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)["']/g)) {
    height = Math.max(height, Number(row));
    width = Math.max(width, indexOf(letters) + 1);
  }
  return height * width;
}

/** The same workbook, known to be of a size that is safe to read. */
function repack(bytes: Buffer): { packed: Buffer; layouts: ReturnType<typeof readLayouts> } {
  const parts = unpackWorkbook(bytes);
  if (!parts.has('xl/workbook.xml')) {
    throw refuse('list_other_archive').at('file');
  }
  let cells = 0;
  for (const part of parts.values()) {
    if (part.includes('sheetData')) cells += countCellsSpanned(part.toString('latin1'));
  }
  if (cells > MOST_CELLS) throw tooManyCells();
  const layouts = readLayouts(parts);
  return { packed: Buffer.from(zipSync(Object.fromEntries(parts), { level: 0 }).buffer), layouts };
}

export async function readXlsx(bytes: Buffer): Promise<Sheet[]> {
  try {
    const { packed, layouts } = repack(bytes);
    return (await readWorkbook(packed)).map(({ sheet, data }) => {
      const { hidden, hiddenColumns, hiddenRows, links } = layouts.get(sheet) ?? {};
      return {
        name: sheet,
        hidden,
        hiddenColumns,
        rows: data
          .map((cells, index) => ({
            number: index + 1,
            cells: cells.map((cell) => tidyCell(String(cell ?? ''))),
            hidden: hiddenRows?.has(index + 1),
            links: links?.get(index + 1),
          }))
          .filter(({ cells }) => cells.some(Boolean)),
      };
    });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw refuse('workbook_damaged').at('file');
  }
}
