import { ButtonLink, useSession, type ClubEvent } from '@foyer-club/shared';
import { serverNow } from '@foyer-club/shared/internal';
import { useState, type ReactNode } from 'react';
import { JoinLink } from './join-link';

/** The button on an event's card, which offers only what can still be done. */
export function CardLink({ event }: { event: ClubEvent }): ReactNode {
  const { user } = useSession();
  const [now] = useState(serverNow);
  const { registrationState, date, id } = event;
  if (registrationState === 'open') return <JoinLink event={event} />;

  const hasLine = registrationState === 'full' && now < Date.parse(date);
  // The registration page has a holder's ticket, but would ask a visitor to log in for nothing.
  return user || hasLine ? (
    <JoinLink event={event} variant="secondary">
      {hasLine ? 'Join the waitlist' : 'View Event'}
    </JoinLink>
  ) : (
    <ButtonLink to={`/events/${id}`} variant="secondary">
      View Event
    </ButtonLink>
  );
}
