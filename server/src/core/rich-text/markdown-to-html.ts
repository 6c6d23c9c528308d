import { Marked, type Tokens } from 'marked';
import { checkDepth } from './check-depth';
import { BLOCKS, isHtmlTag, SECTIONS, SELF_ENDING } from './tags';

const BLOCK_TAG = new RegExp(
  `^[ \\t]*<(/?)(${[...BLOCKS, ...SECTIONS].join('|')})(?=[\\s/>])`,
  'i',
);
const UP_TO_BLANK_LINE = /^[^]*?(?:\n[ \t]*\n|$)/;
const TAG_THEN_BLANK_LINE = /^[^>]*>[ \t]*\n[ \t]*\n/;

/** The element that `text` starts with, up to its closing tag. Undefined when it has none. */
function wholeElement(text: string, name: string): string | undefined {
  const canNest = !SELF_ENDING.includes(name.toLowerCase());
  let depth = 0;
  for (const tag of text.matchAll(new RegExp(`<(/?)${name}(?:\\s[^<>]*)?>`, 'gi'))) {
    depth += tag[1] ? -1 : 1;
    if (canNest) checkDepth(depth);
    if (depth === 0) return text.slice(0, tag.index + tag[0].length);
  }
  return undefined;
}

/**
 * Takes a block of HTML as it is, however it is indented and whatever blank lines it holds. A blank
 * line right after the opening tag asks for Markdown inside, as it does on GitHub.
 */
function readHtmlBlock(text: string): Tokens.Generic | undefined {
  const [, closes, name] = BLOCK_TAG.exec(text) ?? [];
  if (!name) return undefined;
  const isWhole = !closes && name.toLowerCase() !== 'hr' && !TAG_THEN_BLANK_LINE.test(text);
  const raw = (isWhole && wholeElement(text, name)) || UP_TO_BLANK_LINE.exec(text)?.[0] || text;
  return { type: 'html', block: true, raw, text: raw };
}

function holdsNoTag(text: string): undefined | false {
  const name = /^\s*<\/?([a-z][\w-]*)/i.exec(text)?.[1];
  // To marked, false means "read it your usual way", and undefined "this is not one".
  return name && !isHtmlTag(name) ? undefined : false;
}

const markdown = new Marked({
  breaks: true,
  extensions: [{ name: 'htmlBlock', level: 'block', tokenizer: readHtmlBlock }],
  // Code goes between fences: an indented line is far more often prose or HTML.
  tokenizer: { code: () => undefined, html: holdsNoTag, tag: holdsNoTag },
  renderer: { checkbox: ({ checked }) => (checked ? '☑ ' : '☐ ') },
});

/** HTML, not yet safe, from plain text, Markdown, HTML or a mix of them. */
export function markdownToHtml(source: string): string {
  // Not `parse`, which would add a request for a bug report to a refusal's message.
  return markdown.parser(markdown.lexer(source));
}
