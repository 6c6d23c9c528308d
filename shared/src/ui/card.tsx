import { clsx } from 'clsx';
import type { HTMLAttributes, ReactNode } from 'react';
import styles from './card.module.css';

interface CardProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'article' | 'section' | 'li';
  /** Drops the padding, for a picture or table that reaches the edges. */
  flush?: boolean;
}

/** A raised surface. */
export function Card({
  as: Element = 'div',
  flush = false,
  className,
  ...rest
}: CardProps): ReactNode {
  return <Element {...rest} className={clsx(styles.card, flush && styles.flush, className)} />;
}
