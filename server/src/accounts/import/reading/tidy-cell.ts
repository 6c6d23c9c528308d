// Joiners (U+200C, U+200D) stay, since Persian spelling and emoji need them.
const INVISIBLE = /(?![\u200c\u200d])\p{Cf}/gu;

/** A cell's text without stray spaces, invisible marks, or what keeps Excel from computing it. */
export function tidyCell(cell: string): string {
  if (!cell) return cell;
  const text = cell
    .replace(INVISIBLE, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
  const wrapped = /^="(.*)"$/.exec(text)?.[1]?.replaceAll('""', '"');
  // Before a letter an apostrophe may be part of a name, as in 'Ali.
  return (wrapped ?? text.replace(/^'(?=[-+=@\d])/, '')).trim();
}

const NOTHING = /^(\p{Pd}+|#?n\/a|none|null|لا يوجد)$/iu;

/** Empty for a cell that only says that it is. */
export const filled = (cell = ''): string => (NOTHING.test(cell) ? '' : cell);

/** Google Contacts joins the addresses or numbers that share a label. */
export const firstValue = (cell: string): string => cell.replace(/ ?:::.*/, '');
