import { useClub } from '@foyer-club/shared';
import { formatDate, formatTime, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

/** An instant by the club's clocks, short enough for a table. */
export function Moment({ at }: { at: string }): ReactNode {
  const { timeZone } = useClub();
  return (
    <time dateTime={at}>
      {t('{date}, {time}', {
        date: formatDate(at, timeZone, 'short'),
        time: formatTime(at, timeZone),
      })}
    </time>
  );
}
