import { isAscii } from 'node:buffer';
import { t } from '@foyer-club/shared/rules';
import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { refuse } from '../refusals';

const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1256', 'windows-1252'];

/** The detector weighs only a text's start, where these would drown the few cells that tell. */
const ASCII_CELLS = /[,;\t\r\n][ -~\t\r\n]+[,;\t\r\n]/g;

/** The detector takes even one for UTF-16, where they come with every Latin letter. */
const LONE_NUL = /(?<=[^\0]{4})\0(?=[^\0]{4})/g;

/** A text file's content. A note says so when the encoding is a guess that could be wrong. */
export function decodeText(bytes: Buffer): { text: string; notes: string[] } {
  const sample = bytes.toString('latin1').replace(LONE_NUL, ' ').replace(ASCII_CELLS, '\n');
  const found = detect(sample, { detectEncodings: ENCODINGS });
  // It names none for a text that starts like another kind of file, as "BME Club" does.
  const encoding = found.encoding?.toLowerCase() ?? 'utf-8';
  const text = iconv.decode(bytes, encoding);
  // A stray NUL comes from a database's export, and many from a binary file.
  if (text.slice(0, 1000).split('\0').length > 3) {
    throw refuse('list_not_a_spreadsheet').at('file');
  }
  const guessed = t(
    'The text was read as {encoding}. If names look wrong, save the list as CSV UTF-8.',
    { encoding },
  );
  // Plain English reads the same in every code page.
  return { text, notes: encoding.startsWith('windows') && !isAscii(bytes) ? [guessed] : [] };
}
