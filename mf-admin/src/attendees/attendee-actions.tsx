import {
  Button,
  IconButton,
  readFailure,
  toast,
  type Attendee,
  type ClubEvent,
} from '@foyer-club/shared';
import { serverNow } from '@foyer-club/shared/internal';
import { formatPrice, t } from '@foyer-club/shared/rules';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmAction } from '../panel/confirm-action';
import { arrivalAt, withArrival } from './arrival';
import {
  useAdminCheckInMutation,
  useAdminRemoveAttendeeMutation,
  useAdminUndoCheckInMutation,
} from './attendees-api';
import type { SteadyRows } from './use-steady-rows';

interface AttendeeActionsProps {
  event: ClubEvent;
  person: Attendee;
  sessionId?: string;
  steady: SteadyRows;
}

export function AttendeeActions({
  event,
  person,
  sessionId,
  steady,
}: AttendeeActionsProps): ReactNode {
  const { id: ticketId, name, email, guests } = person;
  const arrival = arrivalAt(person, sessionId);
  const [now] = useState(serverNow);
  const [checkIn, checking] = useAdminCheckInMutation();
  const [undo, undoing] = useAdminUndoCheckInMutation();
  const [remove] = useAdminRemoveAttendeeMutation();
  const [removing, setRemoving] = useState(false);

  async function admit(): Promise<void> {
    const reply = await checkIn({ eventId: event.id, ticketId, sessionId }).unwrap();
    const { verdict, message, scanId, usedAt, amountToCollect, currency } = reply;
    const due = amountToCollect && currency && formatPrice(amountToCollect, currency);
    if (verdict !== 'admitted') {
      toast.error(message);
      return;
    }
    if (usedAt) steady.hold(withArrival(person, sessionId, { scanId, at: usedAt }));
    if (due) toast.success(t('{name} is checked in. Collect {due}.', { name, due }));
  }

  async function takeBack(scanId: string): Promise<void> {
    const { message, stillUsed } = await undo(scanId).unwrap();
    steady.hold(withArrival(person, sessionId, stillUsed));
    if (stillUsed) toast.info(message);
  }

  async function cancelTicket(): Promise<{ message: string }> {
    const reply = await remove(ticketId).unwrap();
    steady.release(ticketId);
    return reply;
  }

  async function toggle(): Promise<void> {
    try {
      await (arrival ? takeBack(arrival.scanId) : admit());
    } catch (error) {
      toast.error(readFailure(error, t('The site cannot be reached.')).message);
    }
  }

  const label = arrival ? t('Undo check-in') : t('Check in');
  return (
    <>
      {(sessionId !== undefined || event.sessions.length === 0) && (
        <Button
          size="sm"
          variant={arrival ? 'ghost' : 'secondary'}
          busy={checking.isLoading || undoing.isLoading}
          aria-label={`${label}: ${name}`}
          onClick={() => void toggle()}
        >
          {label}
        </Button>
      )}
      {!person.arrival && now < Date.parse(event.endDate) && (
        <IconButton
          size="sm"
          label={t('Remove {name}', { name })}
          onClick={() => setRemoving(true)}
        >
          <Trash2 aria-hidden />
        </IconButton>
      )}
      {removing && (
        <ConfirmAction
          question={t('Remove this attendee?')}
          subject={<bdi>{name}</bdi>}
          confirmLabel={t('Yes, Remove')}
          warning={guests && t('Their guests’ tickets are cancelled too.')}
          action={cancelTicket}
          onClose={() => setRemoving(false)}
        >
          {email
            ? t('Their ticket stops working, and they are told by email.')
            : t('Their ticket stops working.')}{' '}
          {t(
            'Until registration closes or the event starts, the seat goes to whoever is first in line. After that, it is free for a walk-in.',
          )}
        </ConfirmAction>
      )}
    </>
  );
}
