import { closeTags } from './sanitise';
import { countWords, partsWords, visibleText } from './visible-text';

const OPENING_WORDS = 300;
// For a script without spaces, or a post that is mostly markup.
const LONGEST_OPENING = 30_000;

/** A tag, a run of spaces, or a run of anything else. */
const PIECE = /<[^>]*>|\s+|[^<\s]+/g;

const graphemes = new Intl.Segmenter();

/** The start of a word that is too long, with no character or entity cut in two. */
function cutWord(word: string, length: number): string {
  const end = graphemes.segment(word.slice(0, length + 2)).containing(length)?.index;
  return word.slice(0, end).replace(/&\w*$/, '');
}

function startOf(html: string): string {
  let seen = 0;
  for (const { 0: piece, index } of html.matchAll(PIECE)) {
    const isWord = /^[^<\s]/.test(piece);
    if (index + piece.length > LONGEST_OPENING) {
      return html.slice(0, index) + (isWord ? cutWord(piece, LONGEST_OPENING - index) : '');
    }
    if (seen >= OPENING_WORDS && partsWords(piece)) {
      // Markup inside a word makes several pieces of it, so the pieces give only an upper bound.
      seen = countWords(visibleText(html.slice(0, index)));
      if (seen >= OPENING_WORDS) return html.slice(0, index);
    }
    if (isWord) seen += 1;
  }
  return html;
}

/** The first few hundred words of sanitised HTML, with every tag closed. A short post stays whole. */
export function cutOpening(html: string): string {
  const start = startOf(html);
  const isShort = html.length <= LONGEST_OPENING && !visibleText(html.slice(start.length));
  return isShort ? html : closeTags(start);
}
