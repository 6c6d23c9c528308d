import {
  ClosedNotice,
  Notice,
  skipToken,
  useCheckTicketStatusQuery,
  useSession,
  type ClubEvent,
} from '@foyer-club/shared';
import { isAllowed, TICKET_HOLDER_ROLES } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { JoinLink } from './join-link';

/** The way from an event's public page to its registration. */
export function Invitation({ event }: { event: ClubEvent }): ReactNode {
  const { user } = useSession();
  const mayHold = user && isAllowed(TICKET_HOLDER_ROLES, user.role);
  const { currentData: status } = useCheckTicketStatusQuery(
    mayHold ? { userId: user.id, eventId: event.id } : skipToken,
  );

  if (user && !mayHold) return <Notice>A scanner’s account cannot register for events.</Notice>;
  if (status?.isPurchased) {
    return (
      <JoinLink event={event} size="lg">
        You are registered · View Details
      </JoinLink>
    );
  }
  if (event.registrationState === 'open') return <JoinLink event={event} size="lg" />;
  return (
    <>
      <ClosedNotice event={event} />
      {!user && (
        <JoinLink event={event} variant="secondary">
          Already registered? Log In
        </JoinLink>
      )}
    </>
  );
}
