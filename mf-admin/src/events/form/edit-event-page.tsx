import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useHubEvent } from '../../hub/hub-event';
import { TabHeading } from '../../hub/tab-heading';
import { EventTypeBadge } from '../event-type-badge';
import { EditEventForm } from './edit-event-form';
import { EventLoader } from './event-loader';

/** Loads the event afresh, since the hub may have been open for long. */
export default function EditEventPage(): ReactNode {
  const { id, eventType } = useHubEvent();
  return (
    <>
      <TabHeading title={t('Edit Event')} lead={t('Only what you change is saved.')}>
        <EventTypeBadge type={eventType} />
      </TabHeading>
      <EventLoader id={id}>{(event) => <EditEventForm key={event.id} event={event} />}</EventLoader>
    </>
  );
}
