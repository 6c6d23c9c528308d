import type { ReactNode } from 'react';
import styles from './error-rate.module.css';

const percent = new Intl.NumberFormat('en-US', { style: 'percent', maximumSignificantDigits: 2 });

/** How often a version failed in the browsers that reported on it. */
export function ErrorRate({ loads, failures }: { loads: number; failures: number }): ReactNode {
  const total = loads + failures;
  if (total === 0) return <span className={styles.calm}>No loads yet</span>;
  const counted = `${total.toLocaleString('en-US')} ${total === 1 ? 'load' : 'loads'}`;
  return (
    <span className={failures > 0 ? styles.failing : styles.calm}>
      {`${percent.format(failures / total)} of ${counted} failed`}
    </span>
  );
}
