import { currentLanguage, ENGLISH } from '@foyer-club/shared/internal/rules';

/** What a calendar's address needs to be in the page's language. */
export function languageQuery(): string {
  const { code } = currentLanguage();
  return code === ENGLISH.code ? '' : `?${new URLSearchParams({ lang: code })}`;
}
