import { Badge, Button, Sentence, useClub } from '@foyer-club/shared';
import { ignoreSecondClick } from '@foyer-club/shared/internal';
import { formatDateTime, formatPrice, t } from '@foyer-club/shared/rules';
import { useId, type ReactNode } from 'react';
import type { Entrant } from '../list/entrants';
import { GuestOf } from '../verdict/guest-of';
import { ScannedWhen } from '../verdict/scanned-when';
import styles from './name-search.module.css';

export interface GuestActions {
  onCheckIn: (ticket: Entrant) => void;
  onUndo: (ticket: Entrant) => void;
}

interface GuestRowProps extends GuestActions {
  ticket: Entrant;
  hasNamesake: boolean;
}

function describePrice({ price: amount, currency, used, paidBefore }: Entrant): string {
  const price = formatPrice(amount, currency);
  if (amount === 0) return price;
  return used || paidBefore ? t('Paid {price}', { price }) : t('To pay {price}', { price });
}

export function GuestRow({ ticket, hasNamesake, onCheckIn, onUndo }: GuestRowProps): ReactNode {
  const { timeZone } = useClub();
  const { name, used, registeredAt, codeEnd, typeName, hostName } = ticket;
  const nameId = useId();

  return (
    <li className={styles.guest}>
      <div>
        <p id={nameId} className={styles.name}>
          <bdi>{name}</bdi>
        </p>
        {typeName && (
          <p className={styles.type}>
            <bdi>{typeName}</bdi>
          </p>
        )}
        {hostName && (
          <p className={styles.facts}>
            <span>
              <GuestOf name={hostName} />
            </span>
          </p>
        )}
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
