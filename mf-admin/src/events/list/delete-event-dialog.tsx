import type { ClubEvent } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { ConfirmAction } from '../../panel/confirm-action';
import { useAdminDeleteEventMutation } from '../events-api';

interface DeleteEventDialogProps {
  event: ClubEvent;
  onClose: () => void;
}

export function DeleteEventDialog({ event, onClose }: DeleteEventDialogProps): ReactNode {
  const [deleteEvent] = useAdminDeleteEventMutation();
  return (
    <ConfirmAction
      question="Are you sure you want to delete this event?"
      subject={<bdi>{event.title}</bdi>}
      confirmLabel="Yes, Delete"
      action={() => deleteEvent(event.id).unwrap()}
      onClose={onClose}
    >
      Its tickets stop working and, unless it is over, their holders are told by email. This cannot
      be undone.
    </ConfirmAction>
  );
}
