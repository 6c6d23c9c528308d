import {
  ClosedNotice,
  Navigate,
  Notice,
  skipToken,
  Slot,
  useCheckTicketStatusQuery,
  useSearchParams,
  useSession,
  type ClubEvent,
} from '@foyer-club/shared';
import { isAllowed, t, TICKET_HOLDER_ROLES } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './invitation.module.css';
import { JoinLink, takesOnlyApplications, wayToRegistration } from './join-link';
import { useJoining, type Joining } from './use-joining';

function WayToRegister({ event, joining }: { event: ClubEvent; joining: Joining }): ReactNode {
  const { user } = useSession();
  const { registrationState: state } = event;
  if (user && !isAllowed(TICKET_HOLDER_ROLES, user.role)) {
    return <Notice>{t('A scanner’s account cannot register for events.')}</Notice>;
  }
  if (state === 'open') return <JoinLink event={event} size="lg" {...joining.linkFor('seat')} />;
  return (
    <>
      <ClosedNotice event={event} />
      {state === 'full' && (!event.waitlistClosed || takesOnlyApplications(event)) && (
        <JoinLink event={event} size="lg" {...joining.linkFor('place')}>
          {takesOnlyApplications(event) ? undefined : t('Join the waitlist')}
        </JoinLink>
      )}
      {!user && (
        <JoinLink event={event} variant="secondary" {...joining.linkFor('logIn')}>
          {state === 'notYet'
            ? t('Log in now, and join in one tap')
            : t('Already registered? Log In')}
        </JoinLink>
      )}
    </>
  );
}

/**
 * The way to a ticket on an event's public page, and what other modules add to it. The module that
 * does the joining is loaded only for somebody who needs it. Without it, the links are just links.
 */
export function Invitation({ event }: { event: ClubEvent }): ReactNode {
  const { user } = useSession();
  const [query] = useSearchParams();
  const joining = useJoining(event);
  const mayHold = user && isAllowed(TICKET_HOLDER_ROLES, user.role);
  const { currentData: status } = useCheckTicketStatusQuery(
    mayHold ? { userId: user.id, eventId: event.id } : skipToken,
  );
  const awaitsOpening = mayHold && event.registrationState === 'notYet';
  const hasStanding = status?.isPurchased || status?.waitlistPosition || status?.application;
  if (!joining.isNeeded && (hasStanding || awaitsOpening)) joining.need();

  const { wish, onTaken } = joining;
  return (
    <>
      <div className={styles.invitation}>
        <WayToRegister event={event} joining={joining} />
      </div>
      {joining.isNeeded && (
        <Slot
          name="event-join"
          props={{ event, wish, onTaken }}
          eager
          otherwise={wish && !wish.isResumed && <Navigate {...wayToRegistration(event, query)} />}
        />
      )}
      <Slot name="event-page" props={{ event }} />
    </>
  );
}
