import { ButtonLink, useSession, type ClubEvent } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { JoinLink, takesOnlyApplications } from './join-link';

/** The button on an event's card, which offers only what can still be done. */
export function CardLink({ event }: { event: ClubEvent }): ReactNode {
  const { user } = useSession();
  const { registrationState, waitlistClosed, id } = event;
  if (registrationState === 'open' || takesOnlyApplications(event)) {
    return <JoinLink event={event} />;
  }

  const hasLine = registrationState === 'full' && !waitlistClosed;
  // The registration page has a holder's ticket, but would ask a visitor to log in for nothing.
  return user || hasLine ? (
    <JoinLink event={event} variant="secondary">
      {hasLine ? t('Join the waitlist') : t('View Event')}
    </JoinLink>
  ) : (
    <ButtonLink to={`/events/${id}`} variant="secondary">
      {t('View Event')}
    </ButtonLink>
  );
}
