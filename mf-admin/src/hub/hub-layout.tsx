import { Outlet, readFailure, Skeleton, useParams } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { NoSuchEvent } from '../events/no-such-event';
import { LoadFailed } from '../panel/load-failed';
import { useAdminHubEventQuery } from './hub-api';
import { HubEvent } from './hub-event';
import { HubHeading } from './hub-heading';
import { HubTabs } from './hub-tabs';
import { TabIsOff } from './modules/tab-is-off';
import { useTabThatIsOff } from './modules/use-event-modules';
import { NotAHost } from './not-a-host';

/** Everything about one event: its heading, its tabs and the open one. */
export default function HubLayout(): ReactNode {
  const { id = '' } = useParams();
  const query = useAdminHubEventQuery(id, { refetchOnFocus: true });
  const { currentData: event, error } = query;
  const off = useTabThatIsOff(event);

  if (readFailure(error, '').status === 404) return <NoSuchEvent />;
  if (!event) {
    return error ? (
      <LoadFailed prefix={t('Error fetching events data:')} error={error} onRetry={query.refetch} />
    ) : (
      <div role="status" aria-label={t('Loading the event')}>
        <Skeleton height="38rem" />
      </div>
    );
  }
  if (!event.canManage) return <NotAHost eventId={event.id} />;
  return (
    <HubEvent key={event.id} value={event}>
      <HubHeading event={event} />
      <HubTabs event={event} />
      {off ? <TabIsOff module={off} /> : <Outlet />}
    </HubEvent>
  );
}
