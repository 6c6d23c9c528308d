import type { ReactNode } from 'react';
import styles from './bar-list.module.css';

interface Bar {
  label: string;
  /** Follows the label, in a quieter colour. */
  detail?: string;
  /** The value, written out. */
  figure: string;
  /** How much of the track is filled, from 0 to 1. */
  share: number;
}

/** Horizontal bars, for labels that are too long for an axis. Each says its figure in text. */
export function BarList({ bars }: { bars: Bar[] }): ReactNode {
  return (
    <ul className={styles.bars}>
      {bars.map(({ label, detail, figure, share }, index) => (
        <li key={index}>
          <span>
            <bdi>{label}</bdi> <span className={styles.detail}>{detail}</span>
          </span>{' '}
          <span>{figure}</span>
          <svg aria-hidden>
            <rect width={`${100 * share}%`} height="100%" rx={4} />
          </svg>
        </li>
      ))}
    </ul>
  );
}
