import { Link, type ClubEvent } from '@foyer-club/shared';
import { formatNumber, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { servesWaitlist, ticketsIssued } from '../../events/event-state';
import { EventStateBadge } from '../event-state-badge';
import { EventWhen } from '../event-when';
import { hubPath } from '../hub-path';
import styles from './my-events.module.css';

export function EventRow({ event }: { event: ClubEvent }): ReactNode {
  const seats = {
    issued: formatNumber(ticketsIssued(event)),
    capacity: formatNumber(event.capacity),
  };
  return (
    <li className={styles.row}>
      <div className={styles.name}>
        <Link to={hubPath(event.id)}>
          <bdi>{event.title}</bdi>
        </Link>
        <EventWhen event={event} className={styles.detail} />
      </div>
      <div className={styles.state}>
        <EventStateBadge event={event} />
      </div>
      <div className={styles.seats}>
        <span>{t('Tickets: {issued} of {capacity}', seats)}</span>
        {servesWaitlist(event) && (
          <span>{t('Waiting: {number}', { number: formatNumber(event.waiting) })}</span>
        )}
      </div>
    </li>
  );
}
