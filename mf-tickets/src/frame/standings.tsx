import {
  Button,
  Card,
  Link,
  Notice,
  readFailure,
  useClub,
  type ClubEvent,
} from '@foyer-club/shared';
import { formatEventTime, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './standings.module.css';

interface StandingsProps {
  label: string;
  heading: string;
  children: ReactNode;
}

/** A list, under My Tickets, of the events to which somebody has no ticket yet. */
export function Standings({ label, heading, children }: StandingsProps): ReactNode {
  return (
    <section aria-label={label} className={styles.standings}>
      <h2>{heading}</h2>
      {children}
    </section>
  );
}

export function Standing({
  event,
  children,
}: {
  event: ClubEvent;
  children: ReactNode;
}): ReactNode {
  const { timeZone } = useClub();
  return (
    <Card className={styles.standing}>
      <p>
        <Link to={`/eventDetails?id=${event.id}`}>
          <bdi>{event.title}</bdi>
        </Link>
        <time dateTime={event.date}>{formatEventTime(event, timeZone)}</time>
      </p>
      {children}
    </Card>
  );
}

interface StandingsFailureProps {
  error: unknown;
  word: (message: string) => string;
  onRetry: () => unknown;
}

export function StandingsFailure({ error, word, onRetry }: StandingsFailureProps): ReactNode {
  // Without the server's own message the network is down, which the ticket list already says.
  const { message } = readFailure(error, '');
  return (
    message && (
      <div className={styles.standings}>
        <Notice tone="warning">{word(message)}</Notice>
        <Button variant="secondary" onClick={() => void onRetry()}>
          {t('Check again')}
        </Button>
      </div>
    )
  );
}
