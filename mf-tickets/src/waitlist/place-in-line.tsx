import { Button, Notice, useCheckTicketStatusQuery, type ClubEvent } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import type { ReactNode } from 'react';
import { LeaveWaitlist } from './leave-waitlist';

const ASK_EVERY_MS = 15_000;

interface PlaceInLineProps {
  event: ClubEvent;
  position: number;
}

/** What the registration page shows to somebody who waits. It follows the line as it moves. */
export function PlaceInLine({ event, position }: PlaceInLineProps): ReactNode {
  useCheckTicketStatusQuery(
    { userId: useUser().id, eventId: event.id },
    {
      pollingInterval: ASK_EVERY_MS,
      skipPollingIfUnfocused: true,
      refetchOnMountOrArgChange: false,
    },
  );
  return (
    <>
      <Notice>
        <strong>You are number {position} on the waitlist.</strong> When a seat comes back for you,
        the ticket is yours and we send you an e-mail.
      </Notice>
      <Button size="lg" disabled>
        Event Closed
      </Button>
      <LeaveWaitlist event={event} />
    </>
  );
}
