// This reads what `sanitise` wrote, where < and > only ever mark tags and every element is closed.
import { directionOf } from '@foyer-club/shared/internal/rules';
import { BLOCKS } from './tags';

const PARAGRAPH = /^(p|h\d)$/;

interface Element {
  name: string;
  /** Where its opening tag is among the pieces. */
  at: number;
  text: string;
}

/** Spells out the direction of each block that a browser, going by its first letter, would get wrong. */
export function setDirections(html: string): string {
  const pieces = html.split(/(<[^>]*>)/);
  const open: Element[] = [];

  function append(text: string): void {
    const inner = open.at(-1);
    if (inner) inner.text += text;
  }

  function close({ name, at, text }: Element): void {
    const tag = pieces[at] ?? '';
    // Code, and whatever else has a direction already, has no say in that of the text around it.
    if (/ dir="(ltr|rtl)"/.test(tag)) return;
    append(BLOCKS.includes(name) ? `\n${text}\n` : text);
    if (!tag.includes(' dir="auto"') && !PARAGRAPH.test(name)) return;
    const direction = directionOf(text);
    if (direction === 'auto') return;
    pieces[at] = `${tag.replace(' dir="auto"', '').slice(0, -1)} dir="${direction}">`;
  }

  for (const [at, piece] of pieces.entries()) {
    const [, closes, name] = /^<(\/?)(\w+)/.exec(piece) ?? [];
    if (!name) append(piece.replace(/&\w+;|\n/g, ' '));
    else if (piece.endsWith('/>')) append(name === 'img' ? ' ' : '\n');
    else if (!closes) open.push({ name, at, text: '' });
    else open.splice(-1).forEach(close);
  }
  return pieces.join('');
}
