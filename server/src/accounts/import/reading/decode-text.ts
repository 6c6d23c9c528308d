import { isUtf8 } from 'node:buffer';
import { refuse } from '../refusals';

/** Arabic words are all high bytes, while an accented letter stands among ASCII ones. */
function guessCodePage(bytes: Buffer): string {
  let arabicLead = 0;
  for (const [word] of bytes.toString('latin1').matchAll(/[a-zA-Z\xc0-\xff]{2,}/g)) {
    if (!/[a-zA-Z]/.test(word)) arabicLead += 1;
    else if (/[\xc0-\xff]/.test(word)) arabicLead -= 0.5;
  }
  return arabicLead > 0 ? 'windows-1256' : 'windows-1252';
}

function guessEncoding(bytes: Buffer): string {
  const start = bytes.subarray(0, 1000);
  if (start[0] === 0xff && start[1] === 0xfe) return 'utf-16le';
  if (start[0] === 0xfe && start[1] === 0xff) return 'utf-16be';
  const zerosAt = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > start.length / 16) return 'utf-16le';
  if (zerosAt(0) > start.length / 16) return 'utf-16be';
  return isUtf8(bytes) || start.toString().startsWith('\ufeff') ? 'utf-8' : guessCodePage(bytes);
}

/** A text file's content. A note says so when the encoding is a guess that could be wrong. */
export function decodeText(bytes: Buffer): { text: string; notes: string[] } {
  const encoding = guessEncoding(bytes);
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, which lacks ’ and Š.
  const text = new TextDecoder(encoding).decode(bytes, { stream: true });
  // A stray NUL comes from a database's export, and many from a binary file.
  if (text.slice(0, 1000).split('\0').length > 3) {
    throw refuse('list_not_a_spreadsheet').at('file');
  }
  const guessed = `The text was read as ${encoding}. If names look wrong, save the list as CSV UTF-8.`;
  return { text, notes: encoding.startsWith('windows') ? [guessed] : [] };
}
