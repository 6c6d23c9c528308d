import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './prose.module.css';

interface ProseProps {
  /** Only ever HTML that the server has sanitised: a post's `content`, or a preview. */
  html: string;
  /** Everything is sized in `em`, so a class that sets `font-size` scales it all. */
  className?: string;
}

/** A post's text, typeset. */
export function Prose({ html, className }: ProseProps): ReactNode {
  return (
    <div
      dir="auto"
      className={clsx(styles.prose, className)}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
