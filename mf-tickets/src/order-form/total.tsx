import type { ClubEvent } from '@foyer-club/shared';
import { formatPrice, plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './order-form.module.css';

interface TotalProps {
  event: Pick<ClubEvent, 'currency' | 'eventType'>;
  /** Of one ticket. */
  price: number;
  count: number;
}

export function Total({ event, price, count }: TotalProps): ReactNode {
  const sum = formatPrice(price * count, event.currency);
  const isOwed = price > 0 && event.eventType === 'in-person';
  return (
    <div className={styles.total} aria-live="polite" aria-atomic>
      <span>{plural(count, '{count} ticket', '{count} tickets')}</span>{' '}
      <strong>{isOwed ? t('Pay {price} at the door', { price: sum }) : sum}</strong>
    </div>
  );
}
