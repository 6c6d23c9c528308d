import { Badge, Button, Sentence, useClub, type DoorTicket } from '@foyer-club/shared';
import { ignoreSecondClick } from '@foyer-club/shared/internal';
import { formatDateTime, formatPrice, t } from '@foyer-club/shared/rules';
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

function describePrice({ price: amount, currency, used }: DoorTicket): string {
  const price = formatPrice(amount, currency);
  if (amount === 0) return price;
  return used ? t('Paid {price}', { price }) : t('To pay {price}', { price });
}

export function GuestRow({ ticket, hasNamesake, onCheckIn, onUndo }: GuestRowProps): ReactNode {
  const { timeZone } = useClub();
  const { name, used, registeredAt, codeEnd } = ticket;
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
              <Sentence
                text={t('Code ends in <end/>')}
                parts={{ end: <strong dir="ltr">{codeEnd?.toUpperCase()}</strong> }}
              />
            </span>
            <span>{t('Registered {date}', { date: formatDateTime(registeredAt, timeZone) })}</span>
          </p>
        )}
        <p className={styles.facts}>
          <Badge tone={used ? 'danger' : 'success'}>{used ? t('Used') : t('Unused')}</Badge>
          <span>{describePrice(ticket)}</span>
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
        {used ? t('Undo') : t('Check in')}
      </Button>
    </li>
  );
}
