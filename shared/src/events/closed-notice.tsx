import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/generated-types';
import { useClub } from '../platform/club';
import { useWords } from '../platform/words';
import { Notice } from '../ui/notice';
import { OpeningCountdown } from './opening-countdown';

/** Says why nobody can register now, and counts down to an opening. Nothing while the event is open. */
export function ClosedNotice({ event }: { event: ClubEvent }): ReactNode {
  const { t, formatDateTime } = useWords();
  const { timeZone } = useClub();
  const { registrationState, registrationOpensAt } = event;
  if (registrationState === 'open') return null;

  const reasons = {
    notYet: registrationOpensAt
      ? t('Registration opens on {date}.', { date: formatDateTime(registrationOpensAt, timeZone) })
      : t('Registration opens soon.'),
    full: t('Every seat is taken.'),
    ended: t('Registration has ended.'),
  };
  return (
    <>
      <Notice>
        <span suppressHydrationWarning>{reasons[registrationState]}</span>
      </Notice>
      {registrationState === 'notYet' && registrationOpensAt && (
        <OpeningCountdown eventId={event.id} opensAt={registrationOpensAt} />
      )}
    </>
  );
}
