import { Marked, type RendererObject, type Token, type TokenizerObject, type Tokens } from 'marked';
import { anchorId } from './addresses';
import { checkDepth, ShallowLexer } from './check-depth';
import { embedAt, linkEmbeds } from './embeds';
import { BLOCKS, SECTIONS, SELF_ENDING } from './tags';
import { readIntent, type Intent } from './writers-intent';

const BLOCK_TAG = new RegExp(
  `^[ \\t]*<(/?)(${[...BLOCKS, ...SECTIONS].join('|')})(?=[\\s/>])`,
  'i',
);
const UP_TO_BLANK_LINE = /^[^]*?(?:\n[ \t]*\n|$)/;
const TAG_THEN_BLANK_LINE = /^[^>]*>[ \t]*\n[ \t]*\n/;
const PAGE_HEAD = /^\s*(?:<!doctype[^>]*>\s*)?(<html[^>]*>)\s*(?:<head[\s>][^]*?<\/head>)?/i;

/**
 * For each run of blocks, the tags that are known never to close, by their distance from its end.
 * Without it, each of them would have the whole rest of the post searched again.
 */
const neverClosed = new WeakMap<Token[], Set<number>>();

/** The element that `text` starts with, up to its closing tag. Undefined when it has none. */
function wholeElement(text: string, name: string, blocks: Token[]): string | undefined {
  const known = neverClosed.get(blocks) ?? new Set();
  if (known.has(text.length - text.indexOf('<'))) return undefined;

  const canNest = !SELF_ENDING.includes(name.toLowerCase());
  const open: number[] = [];
  for (const tag of text.matchAll(new RegExp(`<(/?)${name}(?:\\s[^<>]*)?>`, 'gi'))) {
    if (tag[1]) open.pop();
    else open.push(text.length - tag.index);
    if (canNest) checkDepth(open.length);
    if (open.length === 0) return text.slice(0, tag.index + tag[0].length);
  }
  for (const distance of open) known.add(distance);
  neverClosed.set(blocks, known);
  return undefined;
}

/**
 * Takes a block of HTML as it is, however it is indented and whatever blank lines it holds. A blank
 * line right after the opening tag asks for Markdown inside, as it does on GitHub.
 */
function readHtmlBlock(text: string, blocks: Token[]): Tokens.Generic | undefined {
  const [, closes, name] = BLOCK_TAG.exec(text) ?? [];
  if (!name) return undefined;
  const isWhole = !closes && name.toLowerCase() !== 'hr' && !TAG_THEN_BLANK_LINE.test(text);
  const raw =
    (isWhole && wholeElement(text, name, blocks)) || UP_TO_BLANK_LINE.exec(text)?.[0] || text;
  return { type: 'html', block: true, raw, text: raw };
}

// To marked, false means "read it your usual way", and undefined "this is not one".
const usualIf = (isMarkup: boolean): false | undefined => (isMarkup ? false : undefined);

const tokenizerFor = ({ isTag, isDefinition }: Intent): TokenizerObject => ({
  // Code goes between fences: an indented line is far more often prose or HTML.
  code: () => undefined,
  def: (text) => usualIf(isDefinition(text)),
  // One tilde is a range or "about", and a star between digits multiplies.
  del: (text) => usualIf(text.startsWith('~~')),
  emStrong: (text, _masked, before = '') => usualIf(!/^\d\*\d/.test(before + text.slice(0, 2))),
  html(text) {
    const raw = embedAt(text);
    if (!raw) return usualIf(isTag(text));
    return { type: 'html', block: true, pre: false, raw, text: `<p>${raw}</p>` };
  },
  tag(text) {
    if (!text.startsWith('<')) return undefined;
    const raw = embedAt(text);
    if (!raw) return usualIf(isTag(text));
    return { type: 'html', block: false, inLink: false, inRawBlock: false, raw, text: raw };
  },
});

const rendererFor = ({ isLinkedTo }: Intent): RendererObject => ({
  checkbox: ({ checked }) => (checked ? '☑ ' : '☐ '),
  html: ({ text }) => linkEmbeds(text),
  heading({ text, tokens, depth }) {
    // The name that GitHub gives it, which is what a table of contents links to.
    const name = text.replace(/[^\p{L}\p{N} _-]/gu, '').replaceAll(' ', '-');
    if (!isLinkedTo(anchorId(name))) return false;
    return `<h${depth} id="${name}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
  },
});

/** HTML, not yet safe, from plain text, Markdown, HTML or a mix of them. */
export function markdownToHtml(source: string): string {
  const intent = readIntent(source);
  const markdown = new Marked({
    breaks: true,
    extensions: [{ name: 'htmlBlock', level: 'block', tokenizer: readHtmlBlock }],
    tokenizer: tokenizerFor(intent),
    renderer: rendererFor(intent),
  });
  // Not `parse`, which would add a request for a bug report to a refusal's message.
  const tokens = new ShallowLexer(markdown.defaults).lex(source.replace(PAGE_HEAD, '$1'));
  return markdown.parser(tokens);
}

/** As `markdownToHtml`, for text in which a tag is only text. */
export function markdownAloneToHtml(source: string): string {
  const intent = readIntent(source);
  const markdown = new Marked({
    breaks: true,
    tokenizer: { ...tokenizerFor(intent), html: () => undefined, tag: () => undefined },
    renderer: rendererFor(intent),
  });
  return markdown.parser(new ShallowLexer(markdown.defaults).lex(source));
}
