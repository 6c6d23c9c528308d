import {
  Badge,
  Button,
  Card,
  Link,
  Notice,
  readFailure,
  useClub,
  type ClubEvent,
} from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { formatEventTime, formatPrice, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { LeaveWaitlist } from './leave-waitlist';
import styles from './my-places.module.css';
import { useTicketsWaitlistQuery, FOLLOW_LINE } from './waitlist-api';

function Place({ event, children }: { event: ClubEvent; children: ReactNode }): ReactNode {
  const { timeZone } = useClub();
  // Here, so that only somebody who is in a line keeps asking.
  useTicketsWaitlistQuery(useUser().id, FOLLOW_LINE);
  return (
    <Card className={styles.place}>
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

/** The lines that the signed-in person stands in. It draws nothing when there are none. */
export function MyPlaces(): ReactNode {
  const { currentData: places, error, refetch } = useTicketsWaitlistQuery(useUser().id);

  if (error && !places) {
    // Without the server's own message the network is down, which the ticket list already says.
    const { message } = readFailure(error, '');
    return (
      message && (
        <div className={styles.places}>
          <Notice tone="warning">
            {t('Your waitlist places could not be loaded: {message}', { message })}
          </Notice>
          <Button variant="secondary" onClick={() => void refetch()}>
            {t('Check again')}
          </Button>
        </div>
      )
    );
  }
  if (!places || places.data.length + places.closed.length === 0) return null;

  return (
    <section aria-label={t('Your waitlist places')} className={styles.places}>
      <h2>{t('On the waitlist')}</h2>
      {places.data.map(({ position, price, currency, event }) => (
        <Place key={event.id} event={event}>
          <Badge tone="accent">{t('Number {position} in line', { position })}</Badge>
          {price > 0 && <Badge>{formatPrice(price, currency)}</Badge>}
          <LeaveWaitlist event={event} size="sm" />
        </Place>
      ))}
      {places.closed.map((event) => (
        <Place key={event.id} event={event}>
          <Badge>{t('Waitlist closed: no seat came free')}</Badge>
        </Place>
      ))}
    </section>
  );
}
