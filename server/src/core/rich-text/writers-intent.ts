import { anchorId } from './addresses';
import { MARKUP } from './tags';

/** What looks like markup is sometimes prose. The rest of the post tells which. */
export interface Intent {
  /** Whether `text` starts with HTML, as opposed to "the <table> tag" or `a<b and c>d`. */
  isTag: (text: string) => boolean;
  /** Whether `text` starts with the address of a link made elsewhere, as opposed to `[Time]: 6pm`. */
  isDefinition: (text: string) => boolean;
  isLinkedTo: (id: string) => boolean;
}

const CODE = /```[^]*?```|`[^`\n]*`/g;
const STARTS_WITH_MARKUP = new RegExp(`^ *<(?:${MARKUP})`, 'i');
const MENTION = /^ *<(?!(?:br|hr|wbr)\b)(\w+)(?:>(?=[ \p{P}]|$)| [^=<>]*>)/iu;
const DEFINITION = /^ *\[([^\]]+)\]:\s*<?(?:[a-z]+:|[/#]|\.+\/|[\w-]+\.[a-z])/i;
const DEFINED_LABEL = /^[ >]*\[[^[\]\n]+\]:/gm;

const plain = (name: string): string => name.trim().replace(/\s+/g, ' ').toLowerCase();

const namesIn = (text: string, pattern: RegExp, tidy = plain): Set<string> =>
  new Set(Array.from(text.matchAll(pattern), ([, name = '']) => tidy(name)));

export function readIntent(source: string): Intent {
  const closed = namesIn(source.replace(CODE, ''), /<\/(\w+)/g);
  const labels = namesIn(source.replace(DEFINED_LABEL, ''), /\[([^[\]]+)\](?!\()/g);
  const linked = namesIn(source, /(?:[("']|\]: *)#([^\s()"']+)/g, anchorId);
  return {
    isTag(text) {
      const mentioned = MENTION.exec(text)?.[1];
      return STARTS_WITH_MARKUP.test(text) && (!mentioned || closed.has(plain(mentioned)));
    },
    isDefinition(text) {
      const label = DEFINITION.exec(text)?.[1];
      return label !== undefined && labels.has(plain(label));
    },
    isLinkedTo: (id) => linked.has(id),
  };
}
