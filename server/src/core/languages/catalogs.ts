import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  ENGLISH,
  languageOf,
  type Catalog,
  type Language,
} from '@foyer-club/shared/internal/rules';
import { INSTALL_DIR } from '../config/install-dir';
import type { Site } from '../site';

const FOLDER = join(INSTALL_DIR, 'server', 'dist', 'locales');

let codes: string[] | undefined;
const catalogs = new Map<string, Catalog>();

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

/** The language that a tag asks for, with the club's digits. English if the site lacks it. */
export async function readLanguage(site: Site, tag: string | undefined): Promise<Language> {
  const code = matchLanguage(tag) ?? ENGLISH.code;
  if (code === ENGLISH.code) return ENGLISH;
  const catalog =
    catalogs.get(code) ??
    (JSON.parse(readFileSync(join(FOLDER, `${code}.json`), 'utf8')) as Catalog);
  catalogs.set(code, catalog);
  return languageOf(code, 'latn', catalog);
}
