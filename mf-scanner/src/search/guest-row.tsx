import { Badge, Button, type DoorTicket } from '@foyer-club/shared';
import { formatPrice } from '@foyer-club/shared/rules';
import { useId, type MouseEvent, type ReactNode } from 'react';
import { ScannedWhen } from '../verdict/scanned-when';
import styles from './name-search.module.css';

export interface GuestActions {
  onCheckIn: (ticket: DoorTicket) => void;
  onUndo: (ticket: DoorTicket) => void;
}

export function GuestRow({
  ticket,
  onCheckIn,
  onUndo,
}: GuestActions & { ticket: DoorTicket }): ReactNode {
  const { name, used, price, currency } = ticket;
  const nameId = useId();

  function act({ detail: clicks }: MouseEvent): void {
    // Undo turns into Check in, which the second half of a double tap would press.
    if (clicks <= 1) (used ? onUndo : onCheckIn)(ticket);
  }

  return (
    <li className={styles.guest}>
      <div>
        <p id={nameId} className={styles.name}>
          <bdi>{name}</bdi>
        </p>
        <p className={styles.facts}>
          <Badge tone={used ? 'danger' : 'success'}>{used ? 'Used' : 'Unused'}</Badge>
          <span>
            {price > 0 && (used ? 'Paid ' : 'To pay ')}
            {formatPrice(price, currency)}
          </span>
        </p>
        {used && (
          <p className={styles.facts}>
            <ScannedWhen at={used.at} by={used.by} />
          </p>
        )}
      </div>
      <Button variant={used ? 'secondary' : 'primary'} aria-describedby={nameId} onClick={act}>
        {used ? 'Undo' : 'Check in'}
      </Button>
    </li>
  );
}
