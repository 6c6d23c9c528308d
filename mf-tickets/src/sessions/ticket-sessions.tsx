import { Badge, useClub, type Ticket } from '@foyer-club/shared';
import { formatEventTime, plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { nextSessionOf } from './next-session';
import styles from './ticket-sessions.module.css';

/** Every session that a ticket opens, folded away under how many were attended. */
export function TicketSessions({ ticket, now }: { ticket: Ticket; now: number }): ReactNode {
  const { timeZone } = useClub();
  const { sessions = [] } = ticket.eventData;
  if (sessions.length === 0) return null;

  const next = nextSessionOf(ticket, now);
  const attended = sessions.filter((session) => session.admitted).length;
  return (
    <details className={styles.sessions}>
      <summary>
        {plural(sessions.length, '{count} session', '{count} sessions')}
        {attended > 0 && ` · ${t('Attended: {attended}', { attended })}`}
      </summary>
      <ol>
        {sessions.map((session) => (
          <li key={session.id}>
            <span>
              <bdi>{session.name}</bdi>{' '}
              <time dateTime={session.date}>{formatEventTime(session, timeZone)}</time>
            </span>{' '}
            {session.admitted && <Badge tone="success">{t('Attended')}</Badge>}
            {session === next && <Badge tone="accent">{t('Up next')}</Badge>}
          </li>
        ))}
      </ol>
    </details>
  );
}
