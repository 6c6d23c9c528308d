import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';
import pluralForms from 'plural-forms';
import { findFault } from './find-faults.js';
import { findTexts, type FoundText } from './find-texts.js';
import { catalogPath, entriesOf, keyOf, languagesIn, parseCatalog } from './read-catalog.js';

export interface TranslateOptions {
  /** A language to start a catalog for. */
  add?: string;
  /** Writes nothing, and counts a catalog that is out of date as a fault. */
  check?: boolean;
}

function emptyCatalog(code: string): GetTextTranslations {
  const [language = code] = code.split('-');
  if (!pluralForms.hasLang(language)) {
    throw new Error(`"${code}" is not a language that is known here. Use a code such as ar or fr.`);
  }
  const headers = {
    'Content-Type': 'text/plain; charset=utf-8',
    Language: code.replace('-', '_'),
    'Plural-Forms': `${pluralForms.getPluralFormsHeader(language).replace(/(nplurals|plural) = /g, '$1=')};`,
  };
  return { charset: 'utf-8', headers, translations: {} };
}

function entryFor(
  uses: FoundText[],
  known: GetTextTranslation | undefined,
  forms: number,
): GetTextTranslation {
  const [{ msgid, msgctxt, msgid_plural, file }] = uses as [FoundText];
  const other = uses.find((use) => use.msgid_plural !== msgid_plural);
  if (other) {
    throw new Error(
      `"${msgid}" has two plurals, in ${file} and ${other.file}. Give one a context.`,
    );
  }
  const length = msgid_plural ? forms : 1;
  const msgstr = known?.msgstr.length === length ? known.msgstr : Array<string>(length).fill('');
  // One place, and no line: enough to find it, and the file then changes only with its texts.
  return {
    msgid,
    msgctxt,
    msgid_plural,
    msgstr,
    comments: { ...known?.comments, reference: file },
  };
}

/** The catalog with exactly these texts, and the translations that it had for them. */
function merge(catalog: GetTextTranslations, texts: FoundText[]): GetTextTranslations {
  const known = new Map(entriesOf(catalog).map((entry) => [keyOf(entry), entry]));
  const forms = Number(/nplurals=(\d+)/.exec(catalog.headers['Plural-Forms'] ?? '')?.[1] ?? 2);
  const uses = new Map<string, FoundText[]>();
  for (const text of texts) uses.set(keyOf(text), [...(uses.get(keyOf(text)) ?? []), text]);

  const header = catalog.translations['']?.[''];
  const translations: GetTextTranslations['translations'] = { '': header ? { '': header } : {} };
  for (const [key, sameText] of uses) {
    const entry = entryFor(sameText, known.get(key), forms);
    (translations[entry.msgctxt ?? ''] ??= {})[entry.msgid] = entry;
  }
  return { charset: 'utf-8', headers: catalog.headers, translations };
}

const textsOf = (catalog: GetTextTranslations): string =>
  JSON.stringify(
    entriesOf(catalog)
      .map((entry) => [keyOf(entry), entry.msgid_plural])
      .sort(),
  );

/** Brings each catalog of the package in `dir` in line with its source, and lists what is left to do. */
export async function updateCatalogs(
  dir: string,
  { add, check }: TranslateOptions = {},
): Promise<string[]> {
  const texts = await findTexts(dir);
  return [...new Set([...languagesIn(dir), ...(add ? [add] : [])])].flatMap((code) => {
    const path = join(dir, catalogPath(code));
    const before = existsSync(path) ? parseCatalog(path) : emptyCatalog(code);
    const after = merge(before, texts);
    const faults = entriesOf(after).flatMap((entry) => {
      const fault = findFault(entry);
      return fault ? [`${path}: "${entry.msgid}" ${fault}.`] : [];
    });

    if (!check) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, po.compile(after, { sort: true, foldLength: 0 }));
    } else if (textsOf(before) !== textsOf(after)) {
      faults.push(`${path} is out of date. Run \`npm run translate\`.`);
    }
    return faults;
  });
}
