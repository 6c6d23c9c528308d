import { RememberNotice, useOfflineReadiness } from '@foyer-club/shared/offline';
import type { ReactNode } from 'react';
import type { Door } from '../list/use-door';
import styles from './status-bar.module.css';

/** Whether this door would come back after a reload with no network. */
export function OfflineState({ door }: { door: Door }): ReactNode {
  const { opensOffline, isKept } = useOfflineReadiness();
  const isReady = opensOffline && door.isSaved && !door.isStorageFailing;
  const mayLoseScans = !isKept && !door.hasNetwork && door.queue.waiting.length > 0;
  return (
    <>
      <p className={styles.row}>
        {isReady ? 'Ready offline.' : 'Keep this page open: a reload needs the network.'}
        {mayLoseScans && ' Reconnect within a week.'}
      </p>
      <RememberNotice what="this door" />
    </>
  );
}
