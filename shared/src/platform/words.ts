import { createContext, use } from 'react';
import { formatDate, formatDateTime, formatEventTime, formatPrice, plural, t } from '../rules';
import { ENGLISH, formatDigits, inLanguage } from '../rules/internal';

const inEnglish =
  <Args extends unknown[]>(word: (...args: Args) => string) =>
  (...args: Args): string =>
    inLanguage(ENGLISH, () => word(...args));

const WORDS = { t, plural, formatDate, formatDateTime, formatDigits, formatEventTime, formatPrice };

const ENGLISH_WORDS = Object.fromEntries(
  Object.entries(WORDS).map(([name, word]) => [name, inEnglish<never[]>(word)]),
) as typeof WORDS;

/** True inside a module that has no catalog for the page's language. */
export const InEnglishContext = createContext(false);

/** For the kit's components, which speak the language of the module that draws them. */
export function useWords(): typeof WORDS {
  return use(InEnglishContext) ? ENGLISH_WORDS : WORDS;
}
