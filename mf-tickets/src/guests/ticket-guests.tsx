import { Badge, Button, type Ticket } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { QrCode, UserPlus } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { SavedImages } from '../saved/saved-copy';
import { GuestDialog } from './guest-dialog';
import styles from './guests.module.css';

// A ticket does not pay for the form libraries.
const AddGuestsDialog = lazy(() => import('./add-guests-dialog'));

interface TicketGuestsProps {
  ticket: Ticket;
  savedImages?: SavedImages;
  canChange: boolean;
}

/** A holder's guests. Their codes open one at a time, so that a camera cannot read the wrong one. */
export function TicketGuests({ ticket, savedImages, canChange }: TicketGuestsProps): ReactNode {
  const { guests = [] } = ticket;
  const [shownId, setShownId] = useState<string>();
  const [isAdding, setAdding] = useState(false);
  const shown = guests.find(({ id }) => id === shownId);
  const room = canChange ? (ticket.guestOffer?.most ?? 0) - guests.length : 0;
  if (guests.length === 0 && room <= 0 && !isAdding) return null;

  return (
    <div className={styles.guests}>
      {guests.length > 0 && <h3>{t('Your guests')}</h3>}
      {guests.map(({ id, holderName: name, status }) => (
        <p key={id} className={styles.guest}>
          <span>
            <bdi>{name}</bdi>
          </span>
          {status === 'used' && <Badge tone="danger">{t('Used')}</Badge>}
          <Button
            variant="secondary"
            size="sm"
            aria-label={t('Show Ticket of {name}', { name })}
            onClick={() => setShownId(id)}
          >
            <QrCode aria-hidden />
            {t('Show Ticket')}
          </Button>
        </p>
      ))}
      {room > 0 && (
        <Button variant="secondary" size="sm" onClick={() => setAdding(true)}>
          <UserPlus aria-hidden />
          {t('Add a guest')}
        </Button>
      )}
      {shown && (
        <GuestDialog
          ticket={ticket}
          guest={shown}
          savedImage={savedImages?.[shown.qrCode]}
          canRemove={canChange && !shown.usedAt}
          onClose={() => setShownId(undefined)}
        />
      )}
      {isAdding && (
        <Suspense>
          <AddGuestsDialog ticket={ticket} room={room} onClose={() => setAdding(false)} />
        </Suspense>
      )}
    </div>
  );
}
