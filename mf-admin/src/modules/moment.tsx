import { useClub } from '@foyer-club/shared';
import { formatDate, formatTime } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

/** An instant by the club's clocks, short enough for a table. */
export function Moment({ at }: { at: string }): ReactNode {
  const { timeZone } = useClub();
  return (
    <time dateTime={at}>{`${formatDate(at, timeZone, 'short')}, ${formatTime(at, timeZone)}`}</time>
  );
}
