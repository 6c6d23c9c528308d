import { createContext, use } from 'react';
import { formatDate, formatDateTime, formatEventTime, formatPrice, plural, t } from '../rules';
import { ENGLISH, formatDigits, inLanguage } from '../rules/internal';

const inEnglish =
  (word: (...args: never[]) => unknown) =>
  (...args: never[]): unknown =>
    inLanguage(ENGLISH, () => word(...args));

/** For whatever else makes words: `say(() => eventPlace(event))`. */
const say = <Result>(work: () => Result): Result => work();

const WORDS = {
  t,
  plural,
  say,
  formatDate,
  formatDateTime,
  formatDigits,
  formatEventTime,
  formatPrice,
};

const ENGLISH_WORDS = Object.fromEntries(
  Object.entries(WORDS).map(([name, word]) => [name, inEnglish(word)]),
) as typeof WORDS;

/** True inside a module that has no catalog for the page's language. */
export const InEnglishContext = createContext(false);

/** For the kit's components, which speak the language of the module that draws them. */
export function useWords(): typeof WORDS {
  return use(InEnglishContext) ? ENGLISH_WORDS : WORDS;
}
