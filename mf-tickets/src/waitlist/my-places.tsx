import { Badge, type ClubEvent } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { formatPrice, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Standing, Standings, StandingsFailure } from '../frame/standings';
import { LeaveWaitlist } from './leave-waitlist';
import { useTicketsWaitlistQuery, FOLLOW_LINE } from './waitlist-api';

function Place({ event, children }: { event: ClubEvent; children: ReactNode }): ReactNode {
  // Here, so that only somebody who is in a line keeps asking.
  useTicketsWaitlistQuery(useUser().id, FOLLOW_LINE);
  return <Standing event={event}>{children}</Standing>;
}

/** The lines that the signed-in person stands in. It draws nothing when there are none. */
export function MyPlaces(): ReactNode {
  const { currentData: places, error, refetch } = useTicketsWaitlistQuery(useUser().id);

  if (error && !places) {
    const word = (message: string): string =>
      t('Your waitlist places could not be loaded: {message}', { message });
    return <StandingsFailure error={error} word={word} onRetry={refetch} />;
  }
  if (!places || places.data.length + places.closed.length === 0) return null;

  return (
    <Standings label={t('Your waitlist places')} heading={t('On the waitlist')}>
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
    </Standings>
  );
}
