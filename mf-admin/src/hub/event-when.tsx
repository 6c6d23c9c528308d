import { useClub, type ClubEvent } from '@foyer-club/shared';
import { formatDateTime, formatEventTime, plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

/** An event's time or, while a series runs, its length and its next session. */
export function EventWhen({
  event,
  className,
}: {
  event: ClubEvent;
  className?: string;
}): ReactNode {
  const { timeZone } = useClub();
  const { sessions, nextSession } = event;
  if (!nextSession) return <bdi className={className}>{formatEventTime(event, timeZone)}</bdi>;
  return (
    <bdi className={className}>
      {plural(sessions.length, '{count} session', '{count} sessions')}
      {' · '}
      {t('Next: {date}', { date: formatDateTime(nextSession.date, timeZone) })}
    </bdi>
  );
}
