import type { ClubEvent } from '@foyer-club/shared';
import { serverNow } from '@foyer-club/shared/internal';
import { useState, type ReactNode } from 'react';
import { ConfirmAction } from '../../panel/confirm-action';
import { ticketsIssued } from '../event-state';
import { useAdminDeleteEventMutation, useAdminGetEventQuery } from '../events-api';

const UNCOUNTED =
  'Its tickets stop working and, unless it is over, their holders are told by email.';

function describeLoss(event: ClubEvent, now: number): string {
  const tickets = ticketsIssued(event);
  const voided =
    tickets === 1 ? 'Its 1 ticket stops working.' : `Its ${tickets} tickets stop working.`;
  const lost = tickets === 0 ? 'Nobody has a ticket.' : voided;
  if (Date.parse(event.endDate) <= now) return `${lost} It is over, so nobody is mailed.`;
  const told = [
    tickets > 0 && 'every holder who has an account',
    event.waiting > 0 && `the ${event.waiting} on its waitlist`,
  ].filter(Boolean);
  return told.length > 0 ? `${lost} An email goes to ${told.join(' and ')}.` : lost;
}

interface DeleteEventDialogProps {
  event: ClubEvent;
  onClose: () => void;
}

export function DeleteEventDialog({ event, onClose }: DeleteEventDialogProps): ReactNode {
  const [deleteEvent] = useAdminDeleteEventMutation();
  // The list may be old, and does not tell tickets from seats held back.
  const { currentData: fresh } = useAdminGetEventQuery(event.id);
  const [now] = useState(serverNow);
  return (
    <ConfirmAction
      question="Are you sure you want to delete this event?"
      subject={<bdi>{event.title}</bdi>}
      confirmLabel="Yes, Delete"
      action={() => deleteEvent(event.id).unwrap()}
      onClose={onClose}
    >
      {`${fresh ? describeLoss(fresh, now) : UNCOUNTED} This cannot be undone.`}
    </ConfirmAction>
  );
}
