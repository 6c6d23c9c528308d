import { Skeleton } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './skeleton-rows.module.css';

/** Holds the place of a list or form that is on its way. */
export function SkeletonRows({ count }: { count: number }): ReactNode {
  return (
    <div role="status" className={styles.rows}>
      <span className="visually-hidden">{t('Loading...')}</span>
      {Array.from({ length: count }, (_, index) => (
        <Skeleton key={index} height="2.5rem" />
      ))}
    </div>
  );
}
