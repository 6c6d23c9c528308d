import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './spinner.module.css';

interface SpinnerProps {
  /** What a screen reader says. */
  label?: string;
  className?: string;
}

/** A centred sign of waiting, for content whose shape is unknown. Otherwise use `Skeleton`. */
export function Spinner({ label = 'Loading...', className }: SpinnerProps): ReactNode {
  return (
    <div role="status" className={clsx(styles.spinner, className)}>
      <span className={styles.ring} />
      <span className="visually-hidden">{label}</span>
    </div>
  );
}
