import { Button, IconButton, readFailure, toast, type Attendee } from '@foyer-club/shared';
import { formatPrice } from '@foyer-club/shared/rules';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ConfirmAction } from '../panel/confirm-action';
import {
  useAdminCheckInMutation,
  useAdminRemoveAttendeeMutation,
  useAdminUndoCheckInMutation,
} from './attendees-api';

export function AttendeeActions(props: { eventId: string; person: Attendee }): ReactNode {
  const { id: ticketId, name, email, arrival } = props.person;
  const [checkIn, checking] = useAdminCheckInMutation();
  const [undo, undoing] = useAdminUndoCheckInMutation();
  const [remove] = useAdminRemoveAttendeeMutation();
  const [removing, setRemoving] = useState(false);

  async function admit(): Promise<void> {
    const reply = await checkIn({ eventId: props.eventId, ticketId }).unwrap();
    const { verdict, message, amountToCollect, currency } = reply;
    const due = amountToCollect && currency && formatPrice(amountToCollect, currency);
    if (verdict !== 'admitted') toast.error(message);
    else if (due) toast.success(`${name} is checked in. Collect ${due}.`);
  }

  async function toggle(): Promise<void> {
    try {
      await (arrival ? undo(arrival.scanId).unwrap() : admit());
    } catch (error) {
      toast.error(readFailure(error, 'The site cannot be reached.').message);
    }
  }

  const label = arrival ? 'Undo check-in' : 'Check in';
  return (
    <>
      <Button
        variant={arrival ? 'ghost' : 'secondary'}
        busy={checking.isLoading || undoing.isLoading}
        aria-label={`${label}: ${name}`}
        onClick={() => void toggle()}
      >
        {label}
      </Button>
      {!arrival && (
        <IconButton label={`Remove ${name}`} onClick={() => setRemoving(true)}>
          <Trash2 aria-hidden />
        </IconButton>
      )}
      {removing && (
        <ConfirmAction
          question="Remove this attendee?"
          subject={<bdi>{name}</bdi>}
          confirmLabel="Yes, Remove"
          action={() => remove(ticketId).unwrap()}
          onClose={() => setRemoving(false)}
        >
          Their ticket stops working{email && ', and they are told by email'}. While registration
          lasts, the seat goes to whoever is first in line.
        </ConfirmAction>
      )}
    </>
  );
}
