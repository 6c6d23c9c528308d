import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/generated-types';
import { useClub } from '../platform/club';
import { formatDateTime } from '../rules';
import { Notice } from '../ui/notice';
import { OpeningCountdown } from './opening-countdown';

/** Says why nobody can register now, and counts down to an opening. Nothing while the event is open. */
export function ClosedNotice({ event }: { event: ClubEvent }): ReactNode {
  const { timeZone } = useClub();
  const { registrationState, registrationOpensAt } = event;
  if (registrationState === 'open') return null;

  const when = registrationOpensAt ? `on ${formatDateTime(registrationOpensAt, timeZone)}` : 'soon';
  const reasons = {
    notYet: `Registration opens ${when}.`,
    full: 'Every seat is taken.',
    ended: 'Registration has ended.',
  };
  return (
    <>
      <Notice>{reasons[registrationState]}</Notice>
      {registrationState === 'notYet' && registrationOpensAt && (
        <OpeningCountdown eventId={event.id} opensAt={registrationOpensAt} />
      )}
    </>
  );
}
