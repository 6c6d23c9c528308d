import type { ReactNode } from 'react';
import styles from './keycap.module.css';

interface KeycapProps {
  legend: string;
  /** In key widths. One is three times the surrounding font size. */
  units?: number;
  /** Draws the key in the club's accent. */
  lit?: boolean;
}

/** A decorative keyboard key. */
export function Keycap({ legend, units = 1, lit = false }: KeycapProps): ReactNode {
  return (
    <span
      className={styles.key}
      data-lit={lit || undefined}
      data-word={legend.length > 1 || undefined}
      style={{ inlineSize: `${units * 3}em` }}
      data-legend={legend}
    />
  );
}
