import {
  ENGLISH,
  speak,
  type BootData,
  type Catalog,
  type Language,
} from '@foyer-club/shared/internal/rules';

/** What the kit's build makes of a `.po` file. */
export interface CatalogScript {
  catalog: Catalog;
  speak: typeof speak;
}

export const withCatalog = (language: Language, { catalog }: CatalogScript): Language => ({
  ...language,
  catalog: { ...language.catalog, ...catalog },
});

/** Loads the words of the shell and of `shared`. An English page has none to load. */
export async function speakPageLanguage({ language }: BootData): Promise<void> {
  let spoken = language ? { ...language, catalog: {} } : ENGLISH;
  // At once, so that formats and modules have the language even if these words never arrive.
  speak(() => spoken);
  if (language) {
    const { code } = language;
    const scripts = (await Promise.all([
      import(/* webpackChunkName: "[request]" */ `../../../shared/locales/${code}.po`),
      import(/* webpackChunkName: "[request]" */ `../../locales/${code}.po`),
    ])) as CatalogScript[];
    spoken = scripts.reduce(withCatalog, spoken);
  }
}
