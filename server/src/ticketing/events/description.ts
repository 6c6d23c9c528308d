import { html } from '../../core/html';
import { Refusal } from '../../core/refusal';
import { renderMarkdownInWorker } from '../../core/rich-text/render-in-worker';
import { visibleText } from '../../core/rich-text/visible-text';
import type { EventRow } from './tables';

type Described = Pick<EventRow, 'description' | 'descriptionHtml'>;

/** A heading, a list, a quotation, a named link, bold text or code. */
const FORMATTING = /^ {0,3}(#{1,6}|[-*+>]|\d{1,9}[.)]) +\S|\]\(\S|\*\*\S|^```/m;

/** On its page, a description stands under a heading of the second level. */
function lowerHeadings(markup: string): string {
  const levels = Array.from(markup.matchAll(/<h(\d)/g), ([, level]) => Number(level));
  const shift = 3 - Math.min(...levels);
  return markup.replace(/(?<=<\/?h)\d/g, (level) => String(Math.min(6, Number(level) + shift)));
}

/** A description's `descriptionHtml`. Text with no formatting stays plain, exactly as it was typed. */
export async function renderDescription(sender: string, description = ''): Promise<string | null> {
  if (!FORMATTING.test(description)) return null;
  try {
    return lowerHeadings((await renderMarkdownInWorker(sender, description)).content);
  } catch (error) {
    throw error instanceof Refusal && error.fields ? error.at('description') : error;
  }
}

export const descriptionHtmlOf = ({ description, descriptionHtml }: Described): string =>
  descriptionHtml ?? html`<p dir="auto">${description}</p>`.markup.replaceAll('\n', '<br />');

/** What a description reads as, for wherever there is no formatting. */
export const descriptionTextOf = ({ description, descriptionHtml }: Described): string =>
  descriptionHtml === null ? description : visibleText(descriptionHtml);
