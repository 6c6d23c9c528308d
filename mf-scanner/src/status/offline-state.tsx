import { RememberNotice, useOfflineReadiness } from '@foyer-club/shared/offline';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import type { Door } from '../list/use-door';
import styles from './status-bar.module.css';

/** Whether this door would come back after a reload with no network. */
export function OfflineState({ door }: { door: Door }): ReactNode {
  const { opensOffline, isKept } = useOfflineReadiness();
  const isReady = opensOffline && door.isSaved && !door.isStorageFailing;
  const mayLoseScans = !isKept && !door.hasNetwork && door.queue.waiting.length > 0;
  const advice = mayLoseScans && ` ${t('Reconnect within a week.')}`;
  if (!isReady)
    return (
      <p className={styles.row}>
        {t('Keep this page open: a reload needs the network.')}
        {advice}
      </p>
    );
  return (
    <RememberNotice
      otherwise={
        <p className={styles.row}>
          {t('Ready offline.')}
          {advice}
        </p>
      }
    >
      {t('Ready offline until the browser closes.')}
      {advice}
    </RememberNotice>
  );
}
