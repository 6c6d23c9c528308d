/** A tag, or one character of text. The sanitiser escapes `<` and `>` everywhere else. */
const PIECE = /<(\/?)(\w+)[^>]*>|&#?\w+;|[^]/g;
const HAS_NO_END = /^(br|col|hr|img|input|wbr)$/;
const SPACE = /^(\s|&nbsp;)$/;

/**
 * Sanitised HTML as far as `start`, the beginning of its visible text, and then `...`.
 * Links to places in it lead to `page`, which has all of it.
 */
export function cutHtml(html: string, start: string, page = ''): string {
  const ends: string[] = [];
  let left = start.replace(/\s/g, '').length;
  let kept = '';
  for (const [piece, isEnd, tag] of html.matchAll(PIECE)) {
    kept += tag === 'a' ? piece.replace(' href="#', () => ` href="${page}#`) : piece;
    if (!tag) {
      if (!SPACE.test(piece) && --left === 0) break;
    } else if (isEnd) ends.shift();
    else if (!HAS_NO_END.test(tag)) ends.unshift(`</${tag}>`);
  }
  return `${kept}...${ends.join('')}`;
}
