import { useHydrated } from '@foyer-club/shared/internal';
import { formatDigits } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './digit-keys.module.css';

const units = (): { label: string; size: number; wrapsAt: number }[] => [
  { label: t('Days', { context: 'countdown' }), size: 86_400, wrapsAt: Infinity },
  { label: t('Hours', { context: 'countdown' }), size: 3600, wrapsAt: 24 },
  { label: t('Minutes', { context: 'countdown' }), size: 60, wrapsAt: 60 },
  { label: t('Seconds', { context: 'countdown' }), size: 1, wrapsAt: 60 },
];

/** A span of time on four keys. Without `seconds` the keys are blank. */
export function DigitKeys({ seconds }: { seconds?: number }): ReactNode {
  const blank = seconds === undefined;
  // A drawn page knows the time only to the minute.
  const finest = useHydrated() ? 1 : 60;
  return (
    <div
      role="timer"
      aria-label={t('Time until the event')}
      aria-hidden={blank}
      className={styles.keys}
    >
      {units().map(({ label, size, wrapsAt }) => (
        <p key={label} className={styles.unit}>
          <span className={styles.key}>
            {blank || size < finest
              ? '--'
              : formatDigits(Math.floor(seconds / size) % wrapsAt).padStart(2, formatDigits(0))}
          </span>{' '}
          {label}{' '}
        </p>
      ))}
    </div>
  );
}
