import type { Attendance } from '@foyer-club/shared';
import { formatNumber, formatPrice, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { FigureCards, type Figure } from '../charts/figure-cards';
import { formatShare } from '../charts/figures';

export function Totals({ attendance }: { attendance: Attendance }): ReactNode {
  const { arrived, expected, collected } = attendance;
  const sums = collected.map(({ amount, currency }) => formatPrice(amount, currency));
  const totals: Figure[] = [
    [
      t('Arrived'),
      formatNumber(arrived),
      expected
        ? t('{share} of tickets', { share: formatShare(arrived, expected) })
        : t('No tickets yet'),
    ],
    [
      t('Expected'),
      formatNumber(expected),
      t('{number} not checked in', { number: formatNumber(Math.max(0, expected - arrived)) }),
    ],
    [t('Money collected'), sums.join(' + ') || t('None'), t('Paid at the door')],
  ];
  return <FigureCards figures={totals} />;
}
