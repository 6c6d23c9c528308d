import { Card, type Attendance } from '@foyer-club/shared';
import { formatPrice } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './totals.module.css';

const count = (value: number): string => value.toLocaleString('en-US');

export function Totals({ attendance }: { attendance: Attendance }): ReactNode {
  const { arrived, expected, collected } = attendance;
  const sums = collected.map(({ amount, currency }) => formatPrice(amount, currency));
  const totals = [
    [
      'Arrived',
      count(arrived),
      expected ? `${Math.floor((100 * arrived) / expected)}% of tickets` : 'No tickets yet',
    ],
    ['Expected', count(expected), `${count(Math.max(0, expected - arrived))} not checked in`],
    ['Money collected', sums.join(' + ') || 'None', 'Paid at the door'],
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
