import { Badge, Notice } from '@foyer-club/shared';
import { CloudUpload, Wifi, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Door } from '../list/use-door';
import { countScans } from './count-scans';
import { ListAge } from './list-age';
import { OfflineState } from './offline-state';
import { RefusedScans } from './refused-scans';
import styles from './status-bar.module.css';

function Arrivals({ tickets }: Pick<Door, 'tickets'>): ReactNode {
  if (!tickets) return null;
  const arrived = tickets.filter(({ used }) => used).length;
  return (
    <p className={styles.arrivals}>
      <strong>{arrived.toLocaleString('en-US')}</strong> of {tickets.length.toLocaleString('en-US')}{' '}
      arrived
    </p>
  );
}

/** How the door stands: its connection, its list, what it has yet to send and who has come. */
export function StatusBar({ door }: { door: Door }): ReactNode {
  const { eventId, list, tickets, queue, refusal } = door;
  const isOnline = door.hasNetwork && !door.isSilent;

  return (
    <section aria-label="Door status" className={styles.bar}>
      <div className={styles.row}>
        <Badge tone={isOnline ? 'success' : 'warning'} aria-live="polite">
          {isOnline ? <Wifi aria-hidden /> : <WifiOff aria-hidden />}
          {isOnline ? 'Online' : 'Offline'}
        </Badge>
        <Arrivals tickets={tickets} />
      </div>
      <div className={styles.row}>
        {list && <ListAge updatedAt={list.updatedAt} />}
        {!list && eventId && (
          <p>{isOnline && !refusal ? 'Getting the list...' : 'No list on this phone yet'}</p>
        )}
        <p className={styles.waiting} data-any={queue.waiting.length > 0}>
          <CloudUpload size={16} aria-hidden />
          {countScans(queue.waiting.length)} waiting
        </p>
      </div>
      {eventId && <OfflineState door={door} />}
      <RefusedScans door={door} />
      {refusal && <Notice tone="danger">The list cannot be updated: {refusal}</Notice>}
      {door.isStorageFailing && (
        <Notice tone="danger">
          This phone’s storage is full or blocked, so it cannot be relied on offline. Free some
          space, or leave private browsing.
        </Notice>
      )}
    </section>
  );
}
