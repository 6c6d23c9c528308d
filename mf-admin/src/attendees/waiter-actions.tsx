import { Button, IconButton, type Attendee, type ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmAction } from '../panel/confirm-action';
import { useAdminRemoveWaiterMutation } from './attendees-api';

interface WaiterActionsProps {
  event: ClubEvent;
  person: Attendee;
  onSeat: () => void;
}

export function WaiterActions({ event, person, onSeat }: WaiterActionsProps): ReactNode {
  const [remove] = useAdminRemoveWaiterMutation();
  const [removing, setRemoving] = useState(false);
  return (
    <>
      <Button
        size="sm"
        variant="secondary"
        aria-label={t('Give seat: {name}', { name: person.name })}
        onClick={onSeat}
      >
        {t('Give seat')}
      </Button>
      <IconButton
        size="sm"
        label={t('Remove {name}', { name: person.name })}
        onClick={() => setRemoving(true)}
      >
        <Trash2 aria-hidden />
      </IconButton>
      {removing && (
        <ConfirmAction
          question={t('Remove this person from the waitlist?')}
          subject={<bdi>{person.name}</bdi>}
          confirmLabel={t('Yes, Remove')}
          action={() => remove({ id: event.id, userId: person.id }).unwrap()}
          onClose={() => setRemoving(false)}
        >
          {t('They lose their place. Unless the event is over, they are told by email.')}
        </ConfirmAction>
      )}
    </>
  );
}
