import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/generated-types';
import { Badge } from '../ui/badge';

const FEW_SEATS = 10;

/** How many seats are left, or why none can be had. */
export function SeatsBadge({ event }: { event: ClubEvent }): ReactNode {
  const { registrationState, availableTickets, waiting } = event;
  if (registrationState === 'notYet') return <Badge tone="accent">Opens soon</Badge>;
  if (registrationState === 'full') {
    return (
      <Badge tone="danger">
        {waiting > 0 && !event.waitlistClosed ? `Full · ${waiting} waiting` : 'Full'}
      </Badge>
    );
  }
  if (registrationState === 'ended') return <Badge>Closed</Badge>;

  const seats = availableTickets === 1 ? 'seat' : 'seats';
  return (
    <Badge tone={availableTickets <= FEW_SEATS ? 'warning' : 'success'}>
      {`${availableTickets.toLocaleString('en-US')} ${seats} left`}
    </Badge>
  );
}
