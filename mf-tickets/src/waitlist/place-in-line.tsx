import {
  Notice,
  useCheckTicketStatusQuery,
  useGetEventQuery,
  type ClubEvent,
} from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { LeaveWaitlist } from './leave-waitlist';
import { FOLLOW_LINE } from './waitlist-api';

interface PlaceInLineProps {
  event: ClubEvent;
  position: number;
}

/** What the registration page shows to somebody who waits. It follows the line as it moves. */
export function PlaceInLine({ event, position }: PlaceInLineProps): ReactNode {
  useCheckTicketStatusQuery({ userId: useUser().id, eventId: event.id }, FOLLOW_LINE);
  useGetEventQuery(event.id, FOLLOW_LINE);
  return (
    <>
      <Notice>
        <strong>{t('You are number {position} on the waitlist.', { position })}</strong>{' '}
        {t('When a seat comes back for you, the ticket is yours and we send you an e-mail.')}
        {event.price > 0 && ` ${t('It costs no more than when you joined.')}`}
      </Notice>

      <LeaveWaitlist event={event} />
    </>
  );
}
