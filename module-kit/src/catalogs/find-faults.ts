import type { GetTextTranslation } from 'gettext-parser';
import { isTranslated } from './read-catalog.js';

const marksIn = (text: string): string[] => text.match(/\{\w+\}|<\/?\w+\/?>/g) ?? [];

/** What is wrong with one entry of a catalog, if anything. */
export function findFault(entry: GetTextTranslation): string | undefined {
  if (!isTranslated(entry)) return 'has no translation';
  const { msgid, msgid_plural, msgstr } = entry;
  const wanted = marksIn(msgid_plural ?? msgid);
  // A form such as the Arabic dual says its number in words.
  const optional = msgid_plural ? ['{count}'] : [];
  const allowed = [...wanted, ...marksIn(msgid), ...optional];
  for (const marks of msgstr.map(marksIn)) {
    const strange = marks.find((mark) => !allowed.includes(mark));
    if (strange) return `has ${strange}, which the English does not`;
    const lost = wanted.find((mark) => !marks.includes(mark) && !optional.includes(mark));
    if (lost) return `lacks ${lost}`;
  }
  return undefined;
}
