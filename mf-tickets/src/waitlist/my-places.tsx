import { Badge, Button, Card, Link, Notice, readFailure, useClub } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { formatEventTime } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { LeaveWaitlist } from './leave-waitlist';
import styles from './my-places.module.css';
import { useTicketsWaitlistQuery } from './waitlist-api';

/** The lines that the signed-in person stands in. It draws nothing when there are none. */
export function MyPlaces(): ReactNode {
  const { timeZone } = useClub();
  const { currentData: places, error, refetch } = useTicketsWaitlistQuery(useUser().id);

  if (error) {
    // Without the server's own message the network is down, which the ticket list already says.
    const { message } = readFailure(error, '');
    return (
      message && (
        <div className={styles.places}>
          <Notice tone="warning">Your waitlist places could not be loaded: {message}</Notice>
          <Button variant="secondary" onClick={() => void refetch()}>
            Check again
          </Button>
        </div>
      )
    );
  }
  if (!places?.length) return null;
  return (
    <section aria-label="Your waitlist places" className={styles.places}>
      <h2>On the waitlist</h2>
      {places.map(({ position, event }) => (
        <Card key={event.id} className={styles.place}>
          <p>
            <Link to={`/eventDetails?id=${event.id}`}>
              <bdi>{event.title}</bdi>
            </Link>
            <time dateTime={event.date}>{formatEventTime(event, timeZone)}</time>
          </p>
          <Badge tone="accent">Number {position} in line</Badge>
          <LeaveWaitlist event={event} size="sm" />
        </Card>
      ))}
    </section>
  );
}
