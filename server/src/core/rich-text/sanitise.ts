import { isWebAddress } from '@foyer-club/shared/internal/rules';
import sanitizeHtml, { type Attributes, type IOptions, type Tag } from 'sanitize-html';
import { anchorId, completeAddress } from './addresses';
import { checkDepth } from './check-depth';
import { BLOCKS, CODE, GROUPS, INLINE, MARKUP, SECTIONS } from './tags';

const OWN_PICTURE = /^\/uploads\/(blogImages|eventsImage)\/\w+\.\w+(\?w=\d+)?$/;
const REL = 'noopener noreferrer';
const NOT_MARKUP = new RegExp(`<(?!${MARKUP})`, 'gi');

const ALLOWED: IOptions = {
  allowedTags: [...BLOCKS, ...INLINE],
  allowedAttributes: {
    '*': ['dir', 'id'],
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
  allowedSchemes: ['http', 'https', 'mailto', 'tel', 'sms'],
  allowProtocolRelative: false,
  parseStyleAttributes: false,
  nestingLimit: 50,
};

/** Only the site's own pictures load. Any other becomes a link to it, or else its description. */
function placeImage({ src: typed = '', alt = '' }: Attributes, isInLink: boolean): Tag {
  const src = /^(www\.|\/\/)/i.test(typed) ? completeAddress(typed) : typed;
  if (OWN_PICTURE.test(src)) return { tagName: 'img', attribs: { src, alt, loading: 'lazy' } };
  if (!isWebAddress(src)) return { tagName: 'span', attribs: {}, text: alt };
  const text = alt.trim() || src;
  return isInLink
    ? { tagName: 'span', attribs: {}, text }
    : { tagName: 'a', attribs: { href: src, rel: REL }, text };
}

const writersDirection = ({ dir = '' }: Attributes): string | undefined =>
  /^(ltr|rtl)$/.exec(dir.toLowerCase())?.[0];

interface Opened {
  name: string;
  /** What the writer gave it, or an element around it. */
  dir: string | undefined;
}

function chooseDirection(name: string, given: Attributes, open: Opened[]): string | undefined {
  if (CODE.includes(name)) return 'ltr';
  if (!BLOCKS.includes(name)) return writersDirection(given);
  // `auto` skips over parts that have a direction of their own, so those of a group must have none.
  const isInGroup = open.slice(0, -1).some((outer) => GROUPS.includes(outer.name));
  return open.at(-1)?.dir ?? (isInGroup ? undefined : 'auto');
}

/** `open` ends with this element, after those that it is inside. */
function transform(name: string, given: Attributes, open: Opened[]): Tag {
  const tagName = SECTIONS.includes(name) ? 'div' : name;
  const attribs = { ...given };
  delete attribs.dir;
  const dir = chooseDirection(tagName, given, open);
  if (dir) attribs.dir = dir;
  const id = given.id || (name === 'a' && given.name);
  if (id) attribs.id = anchorId(id);
  if (given.href) attribs.href = completeAddress(given.href);
  if (name === 'a') attribs.rel = REL;
  // These can scroll sideways, which a keyboard can do only to what it can reach.
  if (name === 'pre' || name === 'table') attribs.tabindex = '0';
  return { tagName, attribs };
}

/**
 * HTML that runs nothing, loads nothing from another host, and cannot restyle the page around it.
 * A tag that is not allowed becomes text before it is parsed, so the parser never enters `style`,
 * `textarea`, `svg` or any other element inside which it and a browser might disagree.
 */
export function sanitise(html: string): string {
  const open: Opened[] = [];
  const isInLink = (): boolean => open.some(({ name }) => name === 'a');
  return sanitizeHtml(html.replace(NOT_MARKUP, '&lt;'), {
    ...ALLOWED,
    onOpenTag: (name, attribs) =>
      checkDepth(open.push({ name, dir: writersDirection(attribs) ?? open.at(-1)?.dir })),
    onCloseTag: () => void open.pop(),
    transformTags: {
      img: (_name, attribs) => placeImage(attribs, isInLink()),
      '*': (name, attribs) => transform(name, attribs, open),
    },
  });
}

/** The start of sanitised HTML, with the tags that were cut off closed. */
export const closeTags = (start: string): string => sanitizeHtml(start, ALLOWED);
