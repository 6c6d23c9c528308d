const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
// Brackets count only in pairs, and the sentence keeps its closing punctuation.
const ADDRESS =
  /\b((?:https?:\/\/|www\.)(?:[^\s<>"()\p{Cf}]|\([^\s()]*\))*(?:[\p{L}\p{N}/=_#-]|\([^\s()]*\)))/iu;

/** Plain text cut at its web addresses, which are the pieces at odd places. */
export const splitAtAddresses = (text: string): string[] => text.split(ADDRESS);

/** Where an address that `splitAtAddresses` found leads. */
export const hrefOf = (address: string): string => address.replace(/^www\./i, 'https://$&');

/** Above zero if most words read right to left, and below if most do not. */
const leaningOf = (words: string[]): number =>
  words.reduce((sum, word) => sum + (RIGHT_TO_LEFT.test(word) ? 1 : -1), 0);

const wordsOf = (text: string): string[] => text.match(/\p{L}\S*/gu) ?? [];

/**
 * The `dir` for a text that follows most of its words. It is `auto` when a browser, which goes by
 * the first letter, gets that right for the text and for each of its lines.
 */
export function directionOf(text: string): 'ltr' | 'rtl' | 'auto' {
  const misleads = (part: string): boolean =>
    leaningOf(wordsOf(part)) * leaningOf(part.match(/\p{L}/u) ?? []) < 0;
  if (!RIGHT_TO_LEFT.test(text) || ![text, ...text.split('\n')].some(misleads)) return 'auto';
  return leaningOf(wordsOf(text)) < 0 ? 'ltr' : 'rtl';
}
