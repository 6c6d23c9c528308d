import { cutOpening } from './cut-opening';
import { markdownAloneToHtml, markdownToHtml } from './markdown-to-html';
import type { RenderedContent, Source } from './rendered-content';
import { sanitise } from './sanitise';
import { setDirections } from './set-directions';
import { countWords, visibleText } from './visible-text';

// A short text can ask for a great deal, such as one long address repeated by reference.
const LONGEST_HTML = 5_000_000;

function withinLimit(html: string): string {
  if (html.length > LONGEST_HTML) throw new RangeError('The post makes too much HTML.');
  return html;
}

/** Turns plain text, Markdown or HTML into everything that is stored about it. */
export function renderContent(source: Source): RenderedContent {
  const unsafe =
    typeof source === 'string' ? markdownToHtml(source) : markdownAloneToHtml(source.markdown);
  const safe = withinLimit(sanitise(withinLimit(unsafe)));
  const content = setDirections(safe).trim();
  const text = visibleText(content);
  const opening = cutOpening(content);
  const openingText = visibleText(opening);
  const hasMore = opening === content ? 0 : 1;
  return { content, text, opening, openingText, hasMore, wordCount: countWords(text) };
}
