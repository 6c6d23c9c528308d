import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/generated-types';
import { useClub } from '../platform/club';
import { useWords } from '../platform/words';
import { Badge } from '../ui/badge';
import styles from './event-rows.module.css';

/** An event's sessions, with the next one marked. */
export function SessionList({ event: { sessions, nextSession } }: { event: ClubEvent }): ReactNode {
  const { t, formatEventTime } = useWords();
  const { timeZone } = useClub();
  return (
    <ol className={styles.rows}>
      {sessions.map((session) => (
        <li
          key={session.id}
          data-gone={!nextSession || session.date < nextSession.date || undefined}
        >
          <span>
            <bdi>{session.name}</bdi>
            <small>
              <time dateTime={session.date} suppressHydrationWarning>
                {formatEventTime(session, timeZone)}
              </time>
            </small>
          </span>
          {session.id === nextSession?.id && <Badge tone="accent">{t('Next session')}</Badge>}
        </li>
      ))}
    </ol>
  );
}
