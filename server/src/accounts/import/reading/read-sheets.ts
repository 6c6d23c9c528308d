import { IMPORT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { LIMITS } from '@foyer-club/shared/rules';
import { decodeText } from './decode-text';
import { readCsv } from './read-csv';
import { tooLarge, unreadable, type Sheet } from './sheet';

const OTHER_FORMATS: [start: RegExp, name: string][] = [
  [/^\xd0\xcf.\xe0/, 'an old Excel file (.xls), or a workbook with a password'],
  [/^%PDF/, 'a PDF'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, 'a picture'],
  [/^{\\rtf/, 'a rich text document'],
  [/^(\xef\xbb\xbf)?\s*<(!doctype|html|table|\?xml)/i, 'a web page or XML'],
];

/** Goes by a file's content, since its name is often wrong. */
export async function readSheets(bytes: Buffer): Promise<{ sheets: Sheet[]; notes: string[] }> {
  if (bytes.length > LIMITS.importBytes) throw tooLarge(IMPORT_MESSAGES.tooLarge);
  const start = bytes.toString('latin1', 0, 100);
  const [, format] = OTHER_FORMATS.find(([pattern]) => pattern.test(start)) ?? [];
  if (format) throw unreadable(`This is ${format}. Save the list as CSV or as a plain .xlsx.`);

  if (start.startsWith('PK\x03\x04')) {
    // Loaded late, since most runs of the server read no workbook.
    const { readXlsx } = await import('./read-xlsx');
    return { sheets: await readXlsx(bytes), notes: [] };
  }
  const { text, notes } = decodeText(bytes);
  return { sheets: [{ name: '', rows: readCsv(text) }], notes };
}
