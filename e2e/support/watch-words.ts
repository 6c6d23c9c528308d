import type { BrowserContext } from '@playwright/test';
import { browseIn } from './languages';

const UNTRANSLATED = [
  // The same in every language.
  'ctrl',
  '/admin/modules?safe=1',
  'example.edu, students.example.edu',
  // React-Toastify's, which toasts.css hides from screen readers.
  'notification timer',
];

type Report = (texts: [text: string, place: string][], data: string[]) => void;

/** Runs in the page. Reports what it shows outside the marks, and what it may show there. */
function observe(language: string) {
  const TEXT_ATTRIBUTES = /^(alt|title|placeholder|label|aria-(label|description|valuetext))$/;
  /** In a reply, these hold the server's words or a raw value that needs words. */
  const NOT_DATA = /^(errors|role|status|state|kind|action|via|\w+Type|summary)$/;
  const known = new Set<string>();
  const report = (...news: Parameters<Report>) =>
    (window as unknown as { reportWords: Report }).reportWords(...news);
  const isNew = (key: string) => !known.has(key) && Boolean(known.add(key));

  function stringsIn(value: unknown, isReply = false): string[] {
    if (typeof value === 'string') return [value];
    return Object.entries(value ?? {})
      .filter(([name]) => !NOT_DATA.test(name) && !(isReply && name === 'message'))
      .flatMap(([, inner]) => stringsIn(inner));
  }
  function allow<Value>(value: Value) {
    const news = stringsIn(value, true).filter((text) => isNew(`data ${text}`));
    if (news.length > 0) report([], news);
    return value;
  }
  function allowResults(owner, method: string) {
    const original = owner[method];
    Object.defineProperty(owner, method, {
      value(...args: unknown[]) {
        const result = original.apply(this, args);
        return result instanceof Promise ? result.then(allow) : allow(result);
      },
    });
  }

  allowResults(JSON, 'parse');
  allowResults(Response.prototype, 'json');
  addEventListener(
    'input',
    ({ target }) => {
      if (target instanceof HTMLSelectElement) return;
      const { value, files } = target as HTMLInputElement;
      allow([value, ...[...(files ?? [])].map(({ name }) => name)]);
    },
    true,
  );
  // What `Intl` words counts only if it was asked in the page's language.
  for (const name of ['DateTimeFormat', 'NumberFormat', 'RelativeTimeFormat', 'DisplayNames'])
    Intl[name] = new Proxy(Intl[name], {
      construct(Format, args) {
        const format = new Format(...args);
        if (String(args[0]).startsWith(language))
          for (const method of ['format', 'formatRange', 'formatToParts', 'of'])
            if (method in format) allowResults(format, method);
        return format;
      },
    });
  const { toLocaleDateString } = Date.prototype;
  Date.prototype.toLocaleDateString = function (locale?, options?) {
    const text = toLocaleDateString.call(this, locale, options);
    return String(locale).startsWith(language) ? allow(text) : text;
  };
  Intl.ListFormat = new Proxy(Intl.ListFormat, {
    construct(Format, args) {
      const format = new Format(...args);
      const parts = format.formatToParts(['', '']);
      if (String(args[0]).startsWith(language)) allow(parts.map(({ value }) => value));
      return format;
    },
  });

  function textsOf(element: Element) {
    if (element.matches('script, style, textarea, noscript, code')) return [];
    return [...element.childNodes, ...element.attributes]
      .filter(
        (node) => node instanceof Text || (node instanceof Attr && TEXT_ATTRIBUTES.test(node.name)),
      )
      .flatMap((node) => node.nodeValue!.split(/\u200b[^\u00ad]*\u00ad/))
      .filter((text) => /\p{L}{2}/u.test(text) && isNew(`text ${text}`))
      .map((text): [string, string] => [text, `<${element.localName}> of ${location.pathname}`]);
  }
  new MutationObserver(() => {
    const news = [...document.querySelectorAll('*')].flatMap(textsOf);
    if (news.length > 0) report(news, []);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

/** Whether a text is made of data: whole values, or a piece of one, as of an article. */
function isData(text: string, data: string[]) {
  const piece = text.replace(/^\P{L}+|\P{L}+$/gu, '');
  if (data.some((value) => value.includes(piece))) return true;
  const words = (value: string) =>
    (value.match(/\p{L}+/gu) ?? []).map((word) => `<${word}>`).join('');
  const rest = data.reduce((left, value) => left.replaceAll(words(value), ''), words(text));
  return !/\p{L}{2}/u.test(rest);
}

/**
 * Has a browser speak the pseudo-language. When it closes, each text that it showed is a problem,
 * unless it came from a catalog, from `Intl`, from a record or from the keyboard.
 */
export async function watchWords(context: BrowserContext, language: string, problems: string[]) {
  const shown = new Map<string, string>();
  const data = new Set(UNTRANSLATED);
  const report: Report = (texts, values) => {
    for (const [text, place] of texts) shown.set(text, place);
    for (const value of values) data.add(value);
  };
  await browseIn(context, language);
  await context.exposeFunction('reportWords', report);
  await context.addInitScript(observe, language);
  context.on('close', () => {
    const longestFirst = [...data].sort((a, b) => b.length - a.length);
    for (const [text, place] of shown)
      if (!isData(text, longestFirst)) problems.push(`In no catalog: "${text}", in ${place}`);
  });
}
