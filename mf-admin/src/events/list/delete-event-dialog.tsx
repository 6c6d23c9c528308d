import { ConfirmDialog, Notice, readFailure, toast, type ClubEvent } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { useAdminDeleteEventMutation } from '../events-api';
import styles from './delete-event-dialog.module.css';

interface DeleteEventDialogProps {
  event: ClubEvent;
  onClose: () => void;
}

export function DeleteEventDialog({ event, onClose }: DeleteEventDialogProps): ReactNode {
  const [deleteEvent, { isLoading, error }] = useAdminDeleteEventMutation();

  async function confirm(): Promise<void> {
    const { data } = await deleteEvent(event.id);
    if (!data) return;
    toast.success(data.message);
    onClose();
  }

  return (
    <ConfirmDialog
      title="Are you sure you want to delete this event?"
      confirmLabel="Yes, Delete"
      busy={isLoading}
      onConfirm={confirm}
      onClose={onClose}
    >
      <p dir="auto" className={styles.event}>
        {event.title}
      </p>
      <p>
        Its tickets stop working and, unless it is over, their holders are told by email. This
        cannot be undone.
      </p>
      {error && <Notice tone="danger">{readFailure(error, 'An error occurred').message}</Notice>}
    </ConfirmDialog>
  );
}
