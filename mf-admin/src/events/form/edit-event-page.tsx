import { PageHeading, skipToken, useSearchParams } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { EventTypeBadge } from '../event-type-badge';
import { useAdminGetEventQuery } from '../events-api';
import { useFromList } from '../list/from-list';
import { EditEventForm } from './edit-event-form';
import { EventLoader } from './event-loader';

export default function EditEventPage(): ReactNode {
  const [params] = useSearchParams();
  const id = params.get('id');
  const { currentData } = useAdminGetEventQuery(id || skipToken);
  const { eventData } = useFromList();
  const eventType = (currentData ?? eventData)?.eventType;
  return (
    <>
      <PageHeading
        title={t('Edit Event')}
        lead={t('Only what you change is saved.')}
        actions={eventType && <EventTypeBadge type={eventType} />}
      />
      <EventLoader id={id}>{(event) => <EditEventForm key={event.id} event={event} />}</EventLoader>
    </>
  );
}
