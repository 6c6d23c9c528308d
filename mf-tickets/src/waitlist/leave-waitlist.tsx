import type { ClubEvent } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import { ConfirmedButton } from '../frame/confirmed-button';
import { useTicketsLeaveWaitlistMutation } from './waitlist-api';

export function LeaveWaitlist({ event, size }: { event: ClubEvent; size?: 'sm' }): ReactNode {
  const [leave] = useTicketsLeaveWaitlistMutation();
  return (
    <ConfirmedButton
      variant="secondary"
      size={size}
      aria-label={`Leave the waitlist for ${event.title}`}
      question="Leave the waitlist?"
      consequence={
        <>
          You lose your place for <bdi>{event.title}</bdi>. Joining again puts you at the back.
        </>
      }
      yesLabel="Yes, Leave"
      noLabel="Keep My Place"
      action={() => leave(event.id).unwrap()}
      failureMessage="No answer came, so you may or may not have left the waitlist. Check your connection."
    >
      Leave the waitlist
    </ConfirmedButton>
  );
}
