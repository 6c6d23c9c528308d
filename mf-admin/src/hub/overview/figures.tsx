import type { Attendance, ClubEvent } from '@foyer-club/shared';
import { formatNumber, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { FigureCards, type Figure } from '../../charts/figure-cards';
import { ticketsIssued } from '../../events/event-state';
import { formatShare } from '../../charts/figures';

export function Figures({
  event,
  attendance,
}: {
  event: ClubEvent;
  attendance?: Attendance;
}): ReactNode {
  const { capacity, availableTickets, heldBack = 0 } = event;
  const issued = ticketsIssued(event);
  const figures: Figure[] = [
    [
      t('Tickets'),
      formatNumber(issued),
      t('{share} of capacity', { share: formatShare(issued, capacity) }),
    ],
    [
      t('Seats left'),
      formatNumber(availableTickets),
      heldBack > 0
        ? t('{number} more held back', { number: formatNumber(heldBack) })
        : t('Capacity: {number}', { number: formatNumber(capacity) }),
    ],
    [
      t('Arrived'),
      attendance ? formatNumber(attendance.arrived) : '—',
      attendance?.expected
        ? t('{share} of tickets', { share: formatShare(attendance.arrived, attendance.expected) })
        : '',
    ],
  ];
  return <FigureCards figures={figures} />;
}
