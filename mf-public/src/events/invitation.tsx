import { ClosedNotice, Notice, useSession, type ClubEvent } from '@foyer-club/shared';
import { Slot } from '@foyer-club/shared/internal';
import { isAllowed, t, TICKET_HOLDER_ROLES } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './invitation.module.css';
import { JoinLink } from './join-link';

function WayToRegister({ event }: { event: ClubEvent }): ReactNode {
  const { user } = useSession();
  if (user && !isAllowed(TICKET_HOLDER_ROLES, user.role)) {
    return <Notice>{t('A scanner’s account cannot register for events.')}</Notice>;
  }
  if (event.registrationState === 'open') return <JoinLink event={event} size="lg" />;
  return (
    <>
      <ClosedNotice event={event} />
      {event.registrationState === 'full' && !event.waitlistClosed && (
        <JoinLink event={event} size="lg">
          {t('Join the waitlist')}
        </JoinLink>
      )}
      {!user && (
        <JoinLink event={event} variant="secondary">
          {t('Already registered? Log In')}
        </JoinLink>
      )}
    </>
  );
}

/** The way from an event's public page to its registration, and what other modules add to it. */
export function Invitation({ event }: { event: ClubEvent }): ReactNode {
  return (
    <>
      <div className={styles.invitation}>
        <WayToRegister event={event} />
      </div>
      <Slot name="event-page" props={{ event }} />
    </>
  );
}
