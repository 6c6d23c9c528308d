import { toAsciiDigits } from './digits';

/** Letters that people type for one another, and that Unicode does not split into letter and mark. */
const TYPED_AS: Record<string, string> = {
  ٱ: 'ا',
  ة: 'ه',
  ہ: 'ه',
  ھ: 'ه',
  ە: 'ه',
  ى: 'ي',
  ی: 'ي',
  ک: 'ك',
  ς: 'σ',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  đ: 'd',
  ł: 'l',
  ı: 'i',
  '‘': "'",
  '’': "'",
};

const VARIANTS = new RegExp(`[${Object.keys(TYPED_AS).join('')}]`, 'g');

/** Accents, Arabic vowel signs and hamza, invisible direction marks, and the tatweel. */
const IGNORED = /[\p{M}\p{Cf}\u0621\u0640]/gu;

/** Text as a search compares it: without case, accents, Arabic diacritics or letter variants. */
export function foldForSearch(text: string): string {
  const bare = toAsciiDigits(text.normalize('NFKD').toLowerCase().replace(IGNORED, ''));
  return bare.replace(VARIANTS, (letter) => TYPED_AS[letter] ?? letter);
}

/** The folded words of a search. A text matches if, once folded, it holds each of them anywhere. */
export function searchWords(search: string): string[] {
  return foldForSearch(search).match(/\S+/g) ?? [];
}
