import { useClub } from '@foyer-club/shared';
import { formatDate, formatDateTime, formatTime } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';

/** When a ticket was used, and who let its holder in. */
export function ScannedWhen({ at, by }: { at: string; by?: string }): ReactNode {
  const { timeZone } = useClub();
  const [today] = useState(() => formatDate(Date.now(), timeZone));
  const when =
    formatDate(at, timeZone) === today
      ? `at ${formatTime(at, timeZone)}`
      : `on ${formatDateTime(at, timeZone)}`;
  return (
    <span>
      Scanned <time dateTime={at}>{when}</time>
      {by && (
        <>
          {' '}
          by <bdi>{by}</bdi>
        </>
      )}
    </span>
  );
}
