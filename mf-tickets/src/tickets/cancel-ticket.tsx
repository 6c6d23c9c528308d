import type { Ticket } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { TicketX } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmedButton } from '../frame/confirmed-button';
import { useTicketsCancelMutation } from './tickets-api';

export function CancelTicket({ ticket }: { ticket: Ticket }): ReactNode {
  const { id: userId } = useUser();
  const [sendCancellation] = useTicketsCancelMutation();
  const { title } = ticket.eventData;

  return (
    <ConfirmedButton
      variant="ghost"
      size="sm"
      aria-label={`Cancel Ticket for ${title}`}
      question="Cancel this ticket?"
      consequence={
        <>
          Your seat at <bdi>{title}</bdi> goes to somebody else, and this QR code stops working.
        </>
      }
      yesLabel="Yes, Cancel It"
      noLabel="Keep Ticket"
      action={() => sendCancellation({ userId, ticketId: ticket.id }).unwrap()}
      failureMessage="No answer came, so the ticket may or may not be cancelled. Check your connection."
    >
      <TicketX aria-hidden />
      Cancel Ticket
    </ConfirmedButton>
  );
}
