import { cloneElement, createElement, Fragment, isValidElement, type ReactNode } from 'react';

interface SentenceProps {
  /** A whole translated sentence, with `<name/>` or `<name>words</name>` where a part goes. */
  text: string;
  /** By name: what stands at `<name/>`, or the element that wraps the words. */
  parts: Record<string, ReactNode>;
}

const TAG = /<(\w+)\/>|<(\w+)>(.*?)<\/\2>/gs;

function compose(text: string, parts: SentenceProps['parts']): ReactNode[] {
  const pieces: ReactNode[] = [];
  let done = 0;
  for (const { 0: tag, 1: alone, 2: around, 3: words = '', index } of text.matchAll(TAG)) {
    const name = alone ?? around ?? '';
    if (!Object.hasOwn(parts, name)) continue;
    const part = parts[name];
    pieces.push(text.slice(done, index));
    if (around && isValidElement(part))
      pieces.push(cloneElement(part, {}, ...compose(words, parts)));
    else pieces.push(typeof part === 'string' ? <bdi>{part}</bdi> : part);
    done = index + tag.length;
  }
  return [...pieces, text.slice(done)].filter((piece) => piece !== '');
}

/** A sentence with links or other elements in it, whose order is the translation's to choose. */
export function Sentence({ text, parts }: SentenceProps): ReactNode {
  return createElement(Fragment, null, ...compose(text, parts));
}
