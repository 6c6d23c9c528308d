import { useOfflineReadiness } from '@foyer-club/shared/offline';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './saved-tickets.module.css';

/** Under tickets that are saved: what the device can be relied on for. */
export function OfflinePromise(): ReactNode {
  const { opensOffline, isKept } = useOfflineReadiness();
  if (!opensOffline) return null;
  return (
    <p className={styles.promise}>
      {t('Your unused tickets open on this device without a network, while you are logged in.')}
      {!isKept &&
        ` ${t('This browser may clear them after a week, so open this page again on the day.')}`}
    </p>
  );
}
