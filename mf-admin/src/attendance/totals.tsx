import { Card, type Attendance } from '@foyer-club/shared';
import { formatNumber, formatPrice, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { formatShare } from '../charts/figures';
import styles from './totals.module.css';

export function Totals({ attendance }: { attendance: Attendance }): ReactNode {
  const { arrived, expected, collected } = attendance;
  const sums = collected.map(({ amount, currency }) => formatPrice(amount, currency));
  const totals = [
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
  return (
    <div className={styles.totals}>
      {totals.map(([label, value, note]) => (
        <Card as="section" key={label} aria-label={label} className={styles.total}>
          <h2>{label}</h2>
          <p className={styles.value}>{value}</p>
          <p>{note}</p>
        </Card>
      ))}
    </div>
  );
}
