// These read what `sanitise` wrote, where < and > only ever mark tags and entities are few.
import { BLOCKS } from './tags';

const BREAK = new RegExp(`</?(?:br|${BLOCKS.join('|')})\\b[^>]*>`, 'g');
const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

/** The text that sanitised HTML shows, with a line for each block. */
export function visibleText(html: string): string {
  return html
    .replace(/\s+/g, ' ')
    .replace(BREAK, '\n')
    .replace(/<[^>]*>/g, '')
    .replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .trim();
}

/** Whether a tag or a run of spaces comes between two words. */
export const partsWords = (piece: string): boolean =>
  /^\s/.test(piece) || piece.search(BREAK) === 0;

export const countWords = (text: string): number => text.match(/\S+/g)?.length ?? 0;
