import { SAVED_LANGUAGE_COOKIE } from '../rules/internal';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** What a tab tells its next page: the language picked with the switch, or the one it reloaded for. */
type Note = 'picked' | 'followed';

export function noteLanguage(note: Note, code?: string): void {
  try {
    if (code) sessionStorage.setItem(`foyer:language-${note}`, code);
    else sessionStorage.removeItem(`foyer:language-${note}`);
  } catch {
    // Storage is blocked. The address still names the language.
  }
}

export function notedLanguage(note: Note): string | null {
  try {
    return sessionStorage.getItem(`foyer:language-${note}`);
  } catch {
    return null;
  }
}

export function saveLanguageHere(code: string): void {
  document.cookie = `${SAVED_LANGUAGE_COOKIE}=${code}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}
