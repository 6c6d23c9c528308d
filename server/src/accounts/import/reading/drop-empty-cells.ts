const LONGEST_ROW = 2 ** 20;

const withoutEmptyCells = (xml: string): string =>
  xml.replace(/<(?:c|dimension) [^<>]*\/>/g, '').replace(/<row [^<>]*(?:\/>|><\/row>)/g, '');

/**
 * Formatting a whole column stores empty cells down to the last row. This gives a filter that drops
 * them from one part as its chunks come, and holds back the row that a chunk ends in.
 */
export function dropEmptyCells(): (chunk: Uint8Array, isLast: boolean) => Buffer {
  let held = '';
  return (chunk, isLast) => {
    const xml = held + Buffer.from(chunk).toString('latin1');
    const lastRow = isLast ? -1 : xml.lastIndexOf('<row ');
    const end = lastRow < 0 || xml.length - lastRow > LONGEST_ROW ? xml.length : lastRow;
    held = xml.slice(end);
    return Buffer.from(withoutEmptyCells(xml.slice(0, end)), 'latin1');
  };
}
