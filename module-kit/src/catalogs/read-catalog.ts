import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Catalog } from '@foyer-club/shared/internal/rules';
import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';

export const catalogPath = (code: string): string => `./locales/${code}.po`;

/** The languages that the package in `dir` has catalogs for. */
export function languagesIn(dir: string): string[] {
  const folder = join(dir, 'locales');
  const files = existsSync(folder) ? readdirSync(folder).filter((f) => f.endsWith('.po')) : [];
  const codes = files.map((file) => basename(file, '.po')).sort();
  const misnamed = codes.find((code) => !/^[a-z]{2,3}(-[A-Z]{2})?$/.test(code));
  if (misnamed) {
    throw new Error(
      `Name ${join(folder, misnamed)}.po after its language, as in ar.po or pt-BR.po.`,
    );
  }
  return codes;
}

/** A module exposes each beside its components, so they load and are stored in the same way. */
export const catalogsIn = (dir: string): string[] => languagesIn(dir).map(catalogPath);

export function parseCatalog(path: string): GetTextTranslations {
  try {
    return po.parse(readFileSync(path), { defaultCharset: 'utf-8', validation: true });
  } catch (cause) {
    throw new Error(`${path} cannot be read: ${(cause as Error).message}`, { cause });
  }
}

export const keyOf = ({ msgctxt, msgid }: Pick<GetTextTranslation, 'msgctxt' | 'msgid'>): string =>
  msgctxt ? `${msgctxt}\x04${msgid}` : msgid;

export function entriesOf({ translations }: GetTextTranslations): GetTextTranslation[] {
  const entries = Object.values(translations).flatMap((context) => Object.values(context));
  return entries.filter(({ msgid }) => msgid !== '');
}

/** A fuzzy entry is a tool's guess, which gettext leaves out too. */
export const isTranslated = ({ msgstr, comments }: GetTextTranslation): boolean =>
  msgstr.length > 0 && msgstr.every(Boolean) && !comments?.flag?.includes('fuzzy');

/** A `.po` file as `t` and `plural` read it. What it lacks stays in English. */
export function readCatalog(path: string): Catalog {
  const translated = entriesOf(parseCatalog(path)).filter(isTranslated);
  return Object.fromEntries(
    translated.map((entry) => [keyOf(entry), entry.msgid_plural ? entry.msgstr : entry.msgstr[0]]),
  );
}
