import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  ENGLISH,
  languageOf,
  type Catalog,
  type Language,
} from '@foyer-club/shared/internal/rules';
import type { Club } from '@foyer-club/shared/rules';
import { INSTALL_DIR } from '../config/install-dir';
import { inBatches } from '../database/in-batches';
import type { Site } from '../site';

const FOLDER = join(INSTALL_DIR, 'server', 'dist', 'locales');

let codes: string[] | undefined;
const loaded = new Map<string, Language>();

/** English, and each language that the build found catalogs for. */
export const languageCodes = (): string[] =>
  (codes ??= [ENGLISH.code, ...readdirSync(FOLDER).map((file) => basename(file, '.json'))]);

/** Which of the site's languages a tag such as `ar-KW` asks for. */
export function matchLanguage(tag: string | undefined): string | undefined {
  const wanted = tag?.trim().toLowerCase() ?? '';
  const find = (name?: string): string | undefined =>
    languageCodes().find((code) => code.toLowerCase() === name);
  return find(wanted) ?? find(wanted.split('-')[0]);
}

/** One of the site's languages. The club's digits are for Arabic alone. */
export function loadLanguage(code: string, clubDigits: Club['digits']): Language {
  if (code === ENGLISH.code) return ENGLISH;
  const digits = /^ar\b/.test(code) ? clubDigits : 'latn';
  const key = `${code} ${digits}`;
  const language =
    loaded.get(key) ??
    languageOf(
      code,
      digits,
      JSON.parse(readFileSync(join(FOLDER, `${code}.json`), 'utf8')) as Catalog,
    );
  loaded.set(key, language);
  return language;
}

/** Every Arabic request needs this one row, so those that come together share a read. */
const readDigits = inBatches<void, Club['digits']>(async (site, callers) => {
  const saved = await site.db.read
    .selectFrom('clubSettings')
    .select('value')
    .where('name', '=', 'digits')
    .executeTakeFirst();
  const digits = saved ? (JSON.parse(saved.value) as Club['digits']) : 'latn';
  return callers.map(() => digits);
});

/** The language that a tag asks for, with the club's digits. English if the site lacks it. */
export async function readLanguage(site: Site, tag: string | undefined): Promise<Language> {
  const code = matchLanguage(tag) ?? ENGLISH.code;
  return code === ENGLISH.code ? ENGLISH : loadLanguage(code, await readDigits(site));
}
