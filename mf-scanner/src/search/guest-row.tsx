import { Badge, Button, type DoorTicket, useClub } from '@foyer-club/shared';
import { ignoreSecondClick } from '@foyer-club/shared/internal';
import { formatPrice, formatDateTime } from '@foyer-club/shared/rules';
import { useId, type ReactNode } from 'react';
import { ScannedWhen } from '../verdict/scanned-when';
import styles from './name-search.module.css';

export interface GuestActions {
  onCheckIn: (ticket: DoorTicket) => void;
  onUndo: (ticket: DoorTicket) => void;
}

interface GuestRowProps extends GuestActions {
  ticket: DoorTicket;
  hasNamesake: boolean;
}

export function GuestRow({ ticket, hasNamesake, onCheckIn, onUndo }: GuestRowProps): ReactNode {
  const { timeZone } = useClub();
  const { name, used, price, currency, registeredAt, codeEnd } = ticket;
  const nameId = useId();

  return (
    <li className={styles.guest}>
      <div>
        <p id={nameId} className={styles.name}>
          <bdi>{name}</bdi>
        </p>
        {hasNamesake && registeredAt && (
          <p className={styles.facts}>
            <span>
              Code ends in <strong>{codeEnd?.toUpperCase()}</strong>
            </span>
            <span>Registered {formatDateTime(registeredAt, timeZone)}</span>
          </p>
        )}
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
      <Button
        variant={used ? 'secondary' : 'primary'}
        aria-describedby={nameId}
        onClickCapture={ignoreSecondClick}
        onClick={() => (used ? onUndo : onCheckIn)(ticket)}
      >
        {used ? 'Undo' : 'Check in'}
      </Button>
    </li>
  );
}
