import { LIMITS } from '@foyer-club/shared/rules';
import { refuse, type OtherFormat } from '../refusals';
import { decodeText } from './decode-text';
import { readCsv } from './read-csv';
import type { Sheet } from './sheet';

const OTHER_FORMATS: [start: RegExp, format: OtherFormat][] = [
  [/^\xd0\xcf.\xe0/, 'xls'],
  [/^%PDF/, 'pdf'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, 'picture'],
  [/^{\\rtf/, 'rtf'],
  [/^(\xef\xbb\xbf)?\s*<(!doctype|html|table|\?xml)/i, 'markup'],
];

/** Goes by a file's content, since its name is often wrong. */
export async function readSheets(bytes: Buffer): Promise<{ sheets: Sheet[]; notes: string[] }> {
  if (bytes.length > LIMITS.importBytes) throw refuse('list_too_large').at('file');
  const start = bytes.toString('latin1', 0, 100);
  const [, format] = OTHER_FORMATS.find(([pattern]) => pattern.test(start)) ?? [];
  if (format) throw refuse('list_other_format', { format }).at('file');

  if (start.startsWith('PK\x03\x04')) {
    // Loaded late, since most runs of the server read no workbook.
    const { readXlsx } = await import('./read-xlsx');
    return { sheets: await readXlsx(bytes), notes: [] };
  }
  const { text, notes } = decodeText(bytes);
  return { sheets: [{ name: '', rows: readCsv(text) }], notes };
}
