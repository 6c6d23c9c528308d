import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readCatalog } from '@foyer-club/module-kit/internal';
import { LINKED_LANGUAGE_COOKIE } from '@foyer-club/shared/internal/rules';
import type { BrowserContext } from '@playwright/test';
import { ROOT } from '../../scripts/run.js';

/** Set by scripts/with-pseudo-language.js. */
export const { PSEUDO_LANGUAGE } = process.env;

/** As after following a link with `?lang=`. */
export const browseIn = (context: BrowserContext, code: string) =>
  context.addCookies([
    { name: LINKED_LANGUAGE_COOKIE, value: code, domain: 'localhost', path: '/' },
  ]);

let catalogs: ReturnType<typeof readCatalog>[] | undefined;

function patternOf(texts: string[]) {
  const sources = texts.map((text) =>
    text.replace(/[.*+?^$()|[\]\\]/g, '\\$&').replace(/\{\w+\}/g, '.+'),
  );
  return new RegExp(`^\\W?(${sources.join('|')})\\W?$`);
}

/** Matches the whole of a text, with anything in its placeholders. */
export const inEnglish = (english: string) => patternOf([english]);

/** The same for any package's Arabic of it, so that a better wording breaks no test. */
export function inArabic(english: string) {
  catalogs ??= readdirSync(ROOT)
    .map((folder) => join(ROOT, folder, 'locales/ar.po'))
    .filter(existsSync)
    .map(readCatalog);
  const texts = catalogs.flatMap((catalog) => catalog[english] ?? []);
  if (texts.length === 0) throw new Error(`No Arabic catalog has "${english}".`);
  return patternOf(texts);
}
