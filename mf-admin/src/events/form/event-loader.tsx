import { readFailure, Skeleton, skipToken, type ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { LoadFailed } from '../../panel/load-failed';
import { useAdminGetEventQuery } from '../events-api';
import { NoSuchEvent } from '../no-such-event';

interface EventLoaderProps {
  id: string | null;
  children: (event: ClubEvent) => ReactNode;
}

/** Fetches the event that a form starts from, with its loading, not-found and failed states. */
export function EventLoader({ id, children }: EventLoaderProps): ReactNode {
  const { currentData: event, error, refetch } = useAdminGetEventQuery(id || skipToken);
  if (event) return children(event);
  if (!id || readFailure(error, '').status === 404) return <NoSuchEvent />;
  if (error)
    return <LoadFailed prefix={t('Error fetching events data:')} error={error} onRetry={refetch} />;
  return (
    <div role="status" aria-label={t('Loading the event')}>
      <Skeleton height="38rem" />
    </div>
  );
}
