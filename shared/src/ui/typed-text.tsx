import type { ReactNode } from 'react';
import { directionOf, hrefOf, splitAtAddresses } from '../rules/typed-text';
import styles from './typed-text.module.css';

/** Plain text whose web addresses are links. */
export function LinkedText({ text }: { text: string }): ReactNode {
  return splitAtAddresses(text).map((piece, at) =>
    at % 2 === 0 ? (
      piece
    ) : (
      <a key={at} href={hrefOf(piece)} dir="ltr" rel="noreferrer" className={styles.link}>
        {piece}
      </a>
    ),
  );
}

/** Lines of plain text, with links. One text often holds two languages, so each line reads its own way. */
export function TypedText({ text = '' }: { text?: string }): ReactNode {
  const parts = directionOf(text) === 'auto' ? [text] : text.split('\n');
  return parts.map((part, at) => (
    <span key={at} dir={directionOf(part)} className={styles.lines}>
      <LinkedText text={part || '\n'} />
    </span>
  ));
}
