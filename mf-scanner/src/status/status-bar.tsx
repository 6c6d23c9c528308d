import { Badge, Notice, Sentence } from '@foyer-club/shared';
import { formatNumber, plural, t } from '@foyer-club/shared/rules';
import { CloudUpload, Wifi, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Door } from '../list/use-door';
import { ListAge } from './list-age';
import { OfflineState } from './offline-state';
import { RefusedScans } from './refused-scans';
import styles from './status-bar.module.css';

function Arrivals({ tickets }: { tickets: Door['entrants'] }): ReactNode {
  if (!tickets) return null;
  const arrived = tickets.filter(({ used }) => used).length;
  return (
    <p className={styles.arrivals}>
      <Sentence
        text={t('<arrived/> of {total} arrived', { total: formatNumber(tickets.length) })}
        parts={{ arrived: <strong>{formatNumber(arrived)}</strong> }}
      />
    </p>
  );
}

/** How the door stands: its connection, its list, what it has yet to send and who has come. */
export function StatusBar({ door }: { door: Door }): ReactNode {
  const { eventId, list, entrants, queue, refusal, isShutOut } = door;
  const isOnline = door.hasNetwork && !door.isSilent;

  return (
    <section aria-label={t('Door status')} className={styles.bar}>
      <div className={styles.row}>
        <Badge tone={isOnline ? 'success' : 'warning'} aria-live="polite">
          {isOnline ? <Wifi aria-hidden /> : <WifiOff aria-hidden />}
          {isOnline ? t('Online', { context: 'connection' }) : t('Offline')}
        </Badge>
        <Arrivals tickets={entrants} />
      </div>
      <div className={styles.row}>
        {list && <ListAge updatedAt={list.updatedAt} />}
        {!list && eventId && !isShutOut && (
          <p>{isOnline && !refusal ? t('Getting the list...') : t('No list on this phone yet')}</p>
        )}
        <p className={styles.waiting} data-any={queue.waiting.length > 0}>
          <CloudUpload size={16} aria-hidden />
          {plural(queue.waiting.length, '{count} scan waiting', '{count} scans waiting')}
        </p>
      </div>
      {eventId && !isShutOut && <OfflineState door={door} />}
      <RefusedScans door={door} />
      {isShutOut && (
        <Notice tone="danger">
          {t(
            'You no longer work this event’s door. Unsent scans stay on this phone: ask a host to add you again, then review them.',
          )}
        </Notice>
      )}
      {refusal && (
        <Notice tone="danger">
          {t('The list cannot be updated: {reason}', { reason: refusal })}
        </Notice>
      )}
      {door.isStorageFailing && (
        <Notice tone="danger">
          {t(
            'This phone’s storage is full or blocked, so it cannot be relied on offline. Free some space, or leave private browsing.',
          )}
        </Notice>
      )}
    </section>
  );
}
