/** Translations by their English text. One with a count has a text for each plural form. */
export type Catalog = Record<string, string | string[] | undefined>;

export interface Language {
  /** `ar`, as its catalogs are named. */
  code: string;
  /** For `Intl`. It names the digits and the calendar, since engines differ in their defaults. */
  locale: string;
  catalog: Catalog;
}

export const ENGLISH: Language = { code: 'en', locale: 'en-US', catalog: {} };

/** The API answers in English unless this names another language. */
export const LANGUAGE_HEADER = 'foyer-language';

/** The person's saved choice. A log-in or refresh sets it to their account's. */
export const SAVED_LANGUAGE_COOKIE = 'foyer_language';

/** Holds what `?lang=` asked for until the browser closes, and outranks the saved choice. */
export const LINKED_LANGUAGE_COOKIE = 'foyer_linked_language';

/** Where a module exposes its catalog. */
export const catalogPath = (code: string): string => `./locales/${code}.po`;

const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;

export const languageDirection = (code: string): 'ltr' | 'rtl' =>
  RIGHT_TO_LEFT.test(code) ? 'rtl' : 'ltr';

/** `digits` is a Unicode numbering system: `latn` for 123, `arab` for ١٢٣. */
export function languageOf(code: string, digits: string, catalog: Catalog): Language {
  return code === 'en' ? ENGLISH : { code, locale: `${code}-u-ca-gregory-nu-${digits}`, catalog };
}

// Each module carries its own copy of this file, so one that has no catalog stays in English.
let spoken = (): Language => ENGLISH;

export const currentLanguage = (): Language => spoken();

export const isRightToLeft = (): boolean => RIGHT_TO_LEFT.test(spoken().code);

/** Says where this build's language comes from: the page's in a browser, the caller's on the server. */
export function speak(source: () => Language): void {
  spoken = source;
}

/** Does `work`, which must not wait for anything, in another language. */
export function inLanguage<Result>(language: Language, work: () => Result): Result {
  const before = spoken;
  spoken = () => language;
  try {
    return work();
  } finally {
    spoken = before;
  }
}
