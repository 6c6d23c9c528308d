import { currentLanguage, isRightToLeft } from './language';
import { formatDigits } from './numbers';

type Value = string | number;

type NamesIn<Text extends string> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;

/** `context` tells two meanings of one English text apart. */
type Values<Name extends string, Extra = unknown> = [Name] extends [never]
  ? [values?: { context?: string } & Extra]
  : [values: Record<Name, Value> & { context?: string } & Extra];

type Given = Record<string, Value | undefined>;

/** Keeps `C++`, `+965 5123` or `a@b.kw` in one piece inside a right-to-left sentence. */
function isolate(text: string): string {
  return /[^\p{sc=Arab}\p{M}\p{Nd}\s]/u.test(text) ? `\u2068${text}\u2069` : text;
}

/** In one pass, so that braces in a value stay text. */
function fill(text: string, values: Given): string {
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = values[name];
    if (typeof value === 'number') return formatDigits(value);
    if (typeof value !== 'string') return placeholder;
    return isRightToLeft() ? isolate(value) : value;
  });
}

function lookUp(english: string, { context }: Given): string | string[] | undefined {
  // Joined as gettext does.
  return currentLanguage().catalog[context ? `${context}\x04${english}` : english];
}

/** A text in the reader's language: `t('Delete {title}?', { title })`. Call it when the text is shown. */
export function t<Text extends string>(english: Text, ...[given]: Values<NamesIn<Text>>): string {
  const values: Given = given ?? {};
  const translation = lookUp(english, values);
  return fill(typeof translation === 'string' ? translation : english, values);
}

/** The order of a catalog's plural forms. A language has only some. */
const FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;

function formOf(count: number, forms: string[]): string | undefined {
  const rules = new Intl.PluralRules(currentLanguage().code);
  const { pluralCategories } = rules.resolvedOptions();
  const used = FORMS.filter((form) => pluralCategories.includes(form));
  return forms[used.indexOf(rules.select(count))] ?? forms.at(-1);
}

/** As `t`, for a text that depends on a number: `plural(left, '{count} seat', '{count} seats')`. */
export function plural<One extends string, Other extends string>(
  count: number,
  one: One,
  other: Other,
  ...[given]: Values<Exclude<NamesIn<One | Other>, 'count'>, { count?: string }>
): string {
  const values: Given = { count, ...given };
  const forms = lookUp(one, values);
  const translation = Array.isArray(forms) ? formOf(count, forms) : undefined;
  return fill(translation ?? (count === 1 ? one : other), values);
}
