import { formatNumber, plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './error-rate.module.css';

/** How often a version failed in the browsers that reported on it. */
export function ErrorRate({ loads, failures }: { loads: number; failures: number }): ReactNode {
  const total = loads + failures;
  if (total === 0) return <span className={styles.calm}>{t('No loads yet')}</span>;
  const share = formatNumber(failures / total, { style: 'percent', maximumSignificantDigits: 2 });
  return (
    <span className={failures > 0 ? styles.failing : styles.calm}>
      {plural(total, '{share} of {count} load failed', '{share} of {count} loads failed', {
        share,
        count: formatNumber(total),
      })}
    </span>
  );
}
