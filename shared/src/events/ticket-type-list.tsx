import type { ReactNode } from 'react';
import type { ClubEvent, EventTicketType } from '../api/generated-types';
import { useClub } from '../platform/club';
import { useWords } from '../platform/words';
import styles from './event-rows.module.css';
import { FEW_SEATS } from './seats-badge';

/** An event's named ticket types, each with its price and what stands between a visitor and it. */
export function TicketTypeList({ event }: { event: ClubEvent }): ReactNode {
  const { t, plural, formatDateTime, formatPrice } = useWords();
  const { timeZone } = useClub();
  const types = event.ticketTypes.filter(({ name }) => name);
  if (types.length === 0) return null;

  function notesOn({ state, opensAt, closesAt, available, ...type }: EventTicketType): unknown[] {
    if (state === 'ended') return [t('Sale ended')];
    if (state === 'full') return [t('Sold out')];
    return [
      type.needsApproval && t('Needs approval'),
      type.audience === 'students' && event.audience === 'anyone' && t('Students only'),
      state === 'notYet' &&
        opensAt &&
        t('Opens {date}', { date: formatDateTime(opensAt, timeZone) }),
      state === 'open' &&
        available < event.availableTickets &&
        available <= FEW_SEATS &&
        plural(available, '{count} seat left', '{count} seats left'),
      closesAt && t('Until {date}', { date: formatDateTime(closesAt, timeZone) }),
    ];
  }

  return (
    <ul aria-label={t('Ticket types')} className={`${styles.rows} ${styles.types}`}>
      {types.map((type) => (
        <li key={type.id} data-gone={type.state === 'full' || type.state === 'ended' || undefined}>
          <span>
            <bdi>{type.name}</bdi>
            <small suppressHydrationWarning>{notesOn(type).filter(Boolean).join(' · ')}</small>
          </span>
          <span suppressHydrationWarning>{formatPrice(type.price, event.currency)}</span>
        </li>
      ))}
    </ul>
  );
}
