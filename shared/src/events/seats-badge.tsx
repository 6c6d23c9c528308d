import type { ReactNode } from 'react';
import type { ClubEvent } from '../api/generated-types';
import { useWords } from '../platform/words';
import { formatNumber } from '../rules';
import { Badge } from '../ui/badge';

export const FEW_SEATS = 10;

/** How many seats are left, or why none can be had. */
export function SeatsBadge({ event }: { event: ClubEvent }): ReactNode {
  const { t, plural, say } = useWords();
  const { registrationState, availableTickets, waiting } = event;
  if (registrationState === 'notYet') return <Badge tone="accent">{t('Opens soon')}</Badge>;
  if (registrationState === 'full') {
    return (
      <Badge tone="danger">
        {waiting > 0 && !event.waitlistClosed
          ? plural(waiting, 'Full · {count} waiting', 'Full · {count} waiting')
          : t('Full', { context: 'event' })}
      </Badge>
    );
  }
  if (registrationState === 'ended')
    return <Badge>{t('Closed', { context: 'registration' })}</Badge>;

  const count = say(() => formatNumber(availableTickets));
  return (
    <Badge tone={availableTickets <= FEW_SEATS ? 'warning' : 'success'}>
      {plural(availableTickets, '{count} seat left', '{count} seats left', { count })}
    </Badge>
  );
}
