import { PageHeading, readFailure, Skeleton, skipToken, useSearchParams } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { EventTypeBadge } from '../event-type-badge';
import { LoadFailed } from '../../panel/load-failed';
import { useAdminGetEventQuery } from '../events-api';
import { useFromList } from '../list/from-list';
import { NoSuchEvent } from '../no-such-event';
import { EditEventForm } from './edit-event-form';

export default function EditEventPage(): ReactNode {
  const [params] = useSearchParams();
  const id = params.get('id');
  const { currentData: event, error, refetch } = useAdminGetEventQuery(id || skipToken);
  const { eventData } = useFromList();
  const eventType = (event ?? eventData)?.eventType;

  function content(): ReactNode {
    if (event) return <EditEventForm key={event.id} event={event} />;
    if (!id || readFailure(error, '').status === 404) return <NoSuchEvent />;
    if (error)
      return <LoadFailed prefix="Error fetching events data:" error={error} onRetry={refetch} />;
    return (
      <div role="status" aria-label="Loading the event">
        <Skeleton height="38rem" />
      </div>
    );
  }

  return (
    <>
      <PageHeading
        title="Edit Event"
        lead="Only what you change is saved. An emptied title, description or number stays as it was."
        actions={eventType && <EventTypeBadge type={eventType} />}
      />
      {content()}
    </>
  );
}
