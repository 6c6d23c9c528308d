import { strToU8, zipSync } from 'fflate';

type Cell = string | number;

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function writeRow(cells: Cell[], index: number) {
  const written = cells.map((cell, column) => {
    const at = `r="${String.fromCharCode(65 + column)}${index + 1}"`;
    if (typeof cell === 'number') return `<c ${at}><v>${cell}</v></c>`;
    return cell ? `<c ${at} t="inlineStr"><is><t>${cell}</t></is></c>` : `<c ${at}/>`;
  });
  return `<row r="${index + 1}">${written.join('')}</row>`;
}

/** An xlsx file. A sheet is given as its rows, or as their XML, and starts with `head`. */
export function workbook(sheets: Record<string, Cell[][] | string>, otherParts = {}, head = '') {
  const names = Object.keys(sheets);
  const each = (write: (name: string, id: number) => string) =>
    names.map((name, index) => write(name, index + 1)).join('');
  const parts: Record<string, string> = {
    ...otherParts,
    'xl/workbook.xml': `<workbook xmlns:r="${OFFICE}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Type="${OFFICE}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
  };
  Object.values(sheets).forEach((rows, index) => {
    const xml = typeof rows === 'string' ? rows : rows.map(writeRow).join('');
    parts[`xl/worksheets/sheet${index + 1}.xml`] =
      `<worksheet>${head}<sheetData>${xml}</sheetData></worksheet>`;
  });
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}
