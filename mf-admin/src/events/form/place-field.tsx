import { TextField, useField } from '@foyer-club/shared/forms';
import type { EventType } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

const SCHEME = 'https://';

/** An in-person event's location, or an online one's meeting link. */
export function PlaceField(): ReactNode {
  const [{ value: eventType }] = useField<EventType>('eventType');
  return eventType === 'online' ? (
    <TextField
      key="meetingLink"
      name="meetingLink"
      label={t('Meeting Link')}
      hint={t('Only ticket holders, hosts and admins see it.')}
      type="url"
      placeholder={SCHEME}
      dir="ltr"
    />
  ) : (
    <TextField key="location" name="location" label={t('Location')} />
  );
}
