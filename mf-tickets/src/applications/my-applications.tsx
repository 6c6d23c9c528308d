import { Badge } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Standing, Standings, StandingsFailure } from '../frame/standings';
import { FOLLOW_LINE } from '../waitlist/waitlist-api';
import { useTicketsApplicationsQuery } from './applications-api';
import { HostMessage } from './host-message';
import { Withdraw } from './withdraw';

function Pending({ id, title }: { id: string; title: string }): ReactNode {
  // Here, so that only somebody who awaits a decision keeps asking.
  useTicketsApplicationsQuery(undefined, FOLLOW_LINE);
  return (
    <>
      <Badge tone="accent">{t('Awaiting approval')}</Badge>
      <Withdraw id={id} title={title} size="sm" />
    </>
  );
}

/** The signed-in person's applications that are no ticket. It draws nothing when there are none. */
export function MyApplications(): ReactNode {
  const { currentData, error, refetch } = useTicketsApplicationsQuery(undefined);
  const applications = currentData?.data;

  if (error && !applications) {
    const word = (message: string): string =>
      t('Your applications could not be loaded: {message}', { message });
    return <StandingsFailure error={error} word={word} onRetry={refetch} />;
  }
  if (!applications?.length) return null;

  return (
    <Standings label={t('Your applications')} heading={t('Your applications')}>
      {applications.map(({ id, status, message, event }) => (
        <Standing key={id} event={event}>
          {status === 'pending' ? (
            <Pending id={id} title={event.title} />
          ) : (
            <Badge>{t('Application declined')}</Badge>
          )}
          <HostMessage message={message} />
        </Standing>
      ))}
    </Standings>
  );
}
