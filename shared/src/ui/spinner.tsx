import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useWords } from '../platform/words';
import styles from './spinner.module.css';

interface SpinnerProps {
  /** What a screen reader says. */
  label?: string;
  className?: string;
}

/** A centred sign of waiting, for content whose shape is unknown. Otherwise use `Skeleton`. */
export function Spinner({ label, className }: SpinnerProps): ReactNode {
  const { t } = useWords();
  return (
    <div role="status" className={clsx(styles.spinner, className)}>
      <span className={styles.ring} />
      <span className="visually-hidden">{label ?? t('Loading...')}</span>
    </div>
  );
}
