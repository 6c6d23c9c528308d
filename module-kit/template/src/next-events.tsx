import { Card, EmptyState, ErrorState, Link, Skeleton, useClub } from '@foyer-club/shared';
import { formatEventTime, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useNextEvents } from './events-api';
import styles from './next-events.module.css';

export function NextEvents(): ReactNode {
  const { timeZone } = useClub();
  const { data: events, isError, refetch } = useNextEvents();

  if (isError) return <ErrorState title={t('The events did not load')} onRetry={refetch} />;
  if (!events) return <Skeleton height="7rem" />;
  if (events.length === 0) return <EmptyState title={t('Nothing is planned yet')} />;

  return (
    <ul className={styles.events}>
      {events.map(({ id, title, date, endDate }) => (
        <Card as="li" key={id} className={styles.event}>
          <time dateTime={date}>{formatEventTime({ date, endDate }, timeZone)}</time>
          <Link to={`/events/${id}`} dir="auto">
            {title}
          </Link>
        </Card>
      ))}
    </ul>
  );
}
