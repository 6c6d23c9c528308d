import type { ClubEvent } from '@foyer-club/shared';
import { serverNow } from '@foyer-club/shared/internal';
import { plural, t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { ConfirmAction } from '../../panel/confirm-action';
import { ticketsIssued } from '../event-state';
import {
  useAdminCountEventRecordsQuery,
  useAdminDeleteEventMutation,
  useAdminGetEventQuery,
} from '../events-api';

const describeUncounted = (): string =>
  t('Its tickets stop working and, unless it is over, their holders are told by email.');

function describeLoss(event: ClubEvent, now: number): string {
  const tickets = ticketsIssued(event);
  const voided = plural(
    tickets,
    'Its {count} ticket stops working.',
    'Its {count} tickets stop working.',
  );
  const lost = tickets === 0 ? t('Nobody has a ticket.') : voided;
  if (Date.parse(event.endDate) <= now) return `${lost} ${t('It is over, so nobody is mailed.')}`;
  const { waiting } = event;
  if (waiting === 0) {
    return tickets === 0
      ? lost
      : `${lost} ${t('An email goes to every holder who has an account.')}`;
  }
  const told =
    tickets === 0
      ? t('An email goes to the {waiting} on its waitlist.', { waiting })
      : t('An email goes to every holder who has an account and the {waiting} on its waitlist.', {
          waiting,
        });
  return `${lost} ${told}`;
}

function describeRecords(count: number | undefined): string | undefined {
  if (count === undefined) return t('Anything that modules keep for it is deleted too.');
  if (count === 0) return undefined;
  return plural(
    count,
    'The {count} record that modules keep for it is deleted too.',
    'The {count} records that modules keep for it are deleted too.',
  );
}

interface DeleteEventDialogProps {
  event: ClubEvent;
  onClose: () => void;
  onDeleted?: () => void;
}

export function DeleteEventDialog({
  event,
  onClose,
  onDeleted,
}: DeleteEventDialogProps): ReactNode {
  const [deleteEvent] = useAdminDeleteEventMutation();
  // The list may be old, and does not tell tickets from seats held back.
  const { currentData: fresh } = useAdminGetEventQuery(event.id);
  const { currentData: records } = useAdminCountEventRecordsQuery(event.id);
  const [now] = useState(serverNow);

  async function remove(): Promise<{ message: string }> {
    const reply = await deleteEvent(event.id).unwrap();
    onDeleted?.();
    return reply;
  }

  return (
    <ConfirmAction
      question={t('Are you sure you want to delete this event?')}
      subject={<bdi>{event.title}</bdi>}
      confirmLabel={t('Yes, Delete')}
      action={remove}
      onClose={onClose}
    >
      {[
        fresh ? describeLoss(fresh, now) : describeUncounted(),
        describeRecords(records?.count),
        t('This cannot be undone.'),
      ]
        .filter(Boolean)
        .join(' ')}
    </ConfirmAction>
  );
}
