import { Sentence, useClub } from '@foyer-club/shared';
import { formatDate, formatDateTime, formatTime, t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';

/** When a ticket was used, and who let its holder in. */
export function ScannedWhen({ at, by }: { at: string; by?: string }): ReactNode {
  const { timeZone } = useClub();
  const [today] = useState(() => formatDate(Date.now(), timeZone));
  const isToday = formatDate(at, timeZone) === today;
  const when = isToday
    ? t('at {time}', { time: formatTime(at, timeZone) })
    : t('on {date}', { date: formatDateTime(at, timeZone) });
  return (
    <span>
      <Sentence
        text={by ? t('Scanned <when/> by <name/>') : t('Scanned <when/>')}
        parts={{ when: <time dateTime={at}>{when}</time>, name: by }}
      />
    </span>
  );
}
