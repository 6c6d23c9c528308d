import { currentLanguage, ENGLISH } from './language';

/** `a, b and c`, or `a, b or c`, in the reader's language. */
export function formatList(items: readonly string[], joint: 'and' | 'or' = 'and'): string {
  const language = currentLanguage();
  // British, for having no comma before the last.
  const locale = language === ENGLISH ? 'en-GB' : language.locale;
  const type = joint === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat(locale, { type }).format(items);
}
