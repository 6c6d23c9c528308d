import { LIMITS } from '@foyer-club/shared/rules';
import { readAddress } from '../../accounts/import/reading/read-email';
import { filled, tidyCell } from '../../accounts/import/reading/tidy-cell';

/** An address, or what stands where one should. */
export interface Entry {
  /** From 1. */
  line: number;
  typed: string;
  /** Missing if what was typed is no address. */
  email?: string;
  /** Empty if none was typed. */
  name: string;
}

type Piece = { address: string } | { words: string[] };

const CELL = /(?:"[^"]*"|[^\t,;|،؛])+/g;
const WORD = /[^\s<>()[\]"“”«»,;]+/g;
const HEADING = /\be-?mail|بريد|[اإ]يميل/i;
const SHOWN_LENGTH = 80;

const isNameWord = (word: string): boolean => /\p{L}/u.test(word) && !/[\p{Nd}/]/u.test(word);

/** A line's addresses, and the runs of words between them. A run ends with its cell. */
function piecesOf(line: string): Piece[] {
  const pieces: Piece[] = [];
  for (const cell of line.match(CELL) ?? []) {
    let run: string[] | undefined;
    const text = filled(tidyCell(cell));
    // Such as the time at which a form was filled in, whose "PM" is no name.
    if (/\d:\d\d/.test(text) && !text.includes('@')) continue;
    for (const word of text.match(WORD) ?? []) {
      if (word.includes('@')) {
        pieces.push({ address: word });
        run = undefined;
      } else if (isNameWord(word)) {
        if (!run) pieces.push({ words: (run = []) });
        run.push(word.replace(/:$/, ''));
      }
    }
  }
  return pieces;
}

/** The first cell, with the second if they look like a first name and a last. */
function nameFrom([first = [], second = []]: string[][]): string {
  const words = first.length === 1 && second.length === 1 ? [...first, ...second] : first;
  const name = words.join(' ');
  return name.length > LIMITS.nameLength ? `${words[0]} ${words.at(-1)}` : name;
}

function readLine(text: string, line: number): Entry[] {
  const pieces = piecesOf(text);
  const addresses = pieces.flatMap((piece) => ('address' in piece ? [piece.address] : []));
  if (addresses.length === 0) {
    return [{ line, typed: tidyCell(text).slice(0, SHOWN_LENGTH), name: '' }];
  }

  // The runs before the first address, then those after each.
  const gaps: string[][][] = [[]];
  for (const piece of pieces) {
    if ('address' in piece) gaps.push([]);
    else gaps.at(-1)?.push(piece.words);
  }
  const namesFollow = gaps[0]?.length === 0 && gaps.at(-1)?.length !== 0;
  return addresses.map((address, index) => ({
    line,
    typed: address.slice(0, SHOWN_LENGTH),
    email: readAddress(address.replace(/\.$/, '')),
    name: nameFrom(gaps[namesFollow ? index + 1 : index] ?? []).slice(0, LIMITS.nameLength),
  }));
}

/** Reads addresses from a mail's To line, a sheet's cells or a chat's lines, with any names beside them. */
export function readPastedList(text: string): Entry[] {
  const entries = text
    .split(/\r\n|[\r\n\u2028]/)
    .flatMap((line, index) => (/[\p{L}\p{N}@]/u.test(line) ? readLine(line, index + 1) : []));
  const [first] = entries;
  const isHeading = first && !first.typed.includes('@') && HEADING.test(first.typed);
  return isHeading ? entries.slice(1) : entries;
}
