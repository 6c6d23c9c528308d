import { isWebAddress } from '@foyer-club/shared/internal/rules';
import sanitizeHtml, { type Attributes, type IOptions, type Tag } from 'sanitize-html';
import { checkDepth } from './check-depth';
import { BLOCKS, GROUPS, HIDDEN, INLINE, SECTIONS } from './tags';

const OWN_PICTURE = /^\/uploads\/(blogImages|eventsImage)\/\w+\.\w+(\?w=\d+)?$/;
const REL = 'noopener noreferrer';

const ALLOWED: IOptions = {
  allowedTags: [...BLOCKS, ...INLINE],
  nonTextTags: HIDDEN,
  allowedAttributes: {
    '*': ['dir'],
    a: ['href', 'title', 'rel'],
    abbr: ['title'],
    img: ['src', 'alt', 'title', 'loading'],
    ol: ['start'],
    pre: ['tabindex'],
    table: ['tabindex'],
    td: ['colspan', 'rowspan', 'align'],
    th: ['colspan', 'rowspan', 'align', 'scope'],
  },
  allowedClasses: { code: [/^language-[\w+#-]+$/] },
  allowedSchemes: ['http', 'https', 'mailto'],
  allowProtocolRelative: false,
  parseStyleAttributes: false,
  nestingLimit: 50,
};

/** Only the site's own pictures load. Any other becomes a link to it, or else its description. */
function placeImage({ src = '', alt = '' }: Attributes, isInLink: boolean): Tag {
  if (OWN_PICTURE.test(src)) return { tagName: 'img', attribs: { src, alt, loading: 'lazy' } };
  if (!isWebAddress(src)) return { tagName: 'span', attribs: {}, text: alt };
  const text = alt.trim() || src;
  return isInLink
    ? { tagName: 'span', attribs: {}, text }
    : { tagName: 'a', attribs: { href: src, rel: REL }, text };
}

/** `around` holds the names of the elements that this one is inside. */
function transform(name: string, given: Attributes, around: string[]): Tag {
  const tagName = SECTIONS.includes(name) ? 'div' : name;
  const attribs = { ...given };
  delete attribs.dir;
  // `auto` skips over parts that have a direction of their own, so those of a group must have none.
  if (BLOCKS.includes(tagName) && !around.some((outer) => GROUPS.includes(outer)))
    attribs.dir = 'auto';
  if (name === 'a') attribs.rel = REL;
  // These can scroll sideways, which a keyboard can do only to what it can reach.
  if (name === 'pre' || name === 'table') attribs.tabindex = '0';
  return { tagName, attribs };
}

/** HTML that runs nothing, loads nothing from another host, and cannot restyle the page around it. */
export function sanitise(html: string): string {
  const open: string[] = [];
  return sanitizeHtml(html, {
    ...ALLOWED,
    onOpenTag: (name) => checkDepth(open.push(name)),
    onCloseTag: () => void open.pop(),
    transformTags: {
      img: (_name, attribs) => placeImage(attribs, open.includes('a')),
      '*': (name, attribs) => transform(name, attribs, open.slice(0, -1)),
    },
  });
}
