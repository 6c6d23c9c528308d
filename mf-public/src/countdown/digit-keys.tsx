import { useHydrated } from '@foyer-club/shared/internal';
import type { ReactNode } from 'react';
import styles from './digit-keys.module.css';

const UNITS = [
  { label: 'Days', size: 86_400, wrapsAt: Infinity },
  { label: 'Hours', size: 3600, wrapsAt: 24 },
  { label: 'Minutes', size: 60, wrapsAt: 60 },
  { label: 'Seconds', size: 1, wrapsAt: 60 },
];

/** A span of time on four keys. Without `seconds` the keys are blank. */
export function DigitKeys({ seconds }: { seconds?: number }): ReactNode {
  const blank = seconds === undefined;
  // A drawn page knows the time only to the minute.
  const finest = useHydrated() ? 1 : 60;
  return (
    <div role="timer" aria-label="Time until the event" aria-hidden={blank} className={styles.keys}>
      {UNITS.map(({ label, size, wrapsAt }) => (
        <p key={label} className={styles.unit}>
          <span className={styles.key}>
            {blank || size < finest
              ? '--'
              : String(Math.floor(seconds / size) % wrapsAt).padStart(2, '0')}
          </span>{' '}
          {label}{' '}
        </p>
      ))}
    </div>
  );
}
