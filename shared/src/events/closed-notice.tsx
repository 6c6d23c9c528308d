import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/generated-types';
import { useClub } from '../platform/club';
import { useWords } from '../platform/words';
import { Notice } from '../ui/notice';
import { OpeningCountdown } from './opening-countdown';

/** The event must have opened, and one of its types. */
function firstOpening({ registrationOpensAt = '', ticketTypes, takesCode }: ClubEvent): string {
  const waiting = ticketTypes.filter(({ state }) => state === 'notYet');
  if (takesCode && waiting.length === 0) return '';
  const [ofTypes = ''] = waiting.map(({ opensAt = '' }) => opensAt).sort();
  return ofTypes > registrationOpensAt ? ofTypes : registrationOpensAt;
}

/** Says why nobody can register now, and counts down to an opening. Nothing while the event is open. */
export function ClosedNotice({ event }: { event: ClubEvent }): ReactNode {
  const { t, formatDateTime } = useWords();
  const { timeZone } = useClub();
  const { registrationState } = event;
  const registrationOpensAt = firstOpening(event);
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
