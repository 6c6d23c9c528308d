import { Badge, Skeleton, type Ticket } from '@foyer-club/shared';
import { serverNow, Slot } from '@foyer-club/shared/internal';
import { formatPrice, t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { CancelTicket } from './cancel-ticket';
import styles from './ticket-card.module.css';
import { TicketCode } from './ticket-code';
import { TicketDetails } from './ticket-details';
import { TicketPicture } from './ticket-picture';

interface TicketCardProps {
  ticket: Ticket;
  /** Leaves out cancelling and what other modules add, which would need the network. */
  isSavedCopy?: boolean;
  savedImage?: ArrayBuffer;
  /** False where the reader may not be the holder. */
  canCancel?: boolean;
}

export function TicketCard({
  ticket,
  isSavedCopy,
  savedImage,
  canCancel = true,
}: TicketCardProps): ReactNode {
  const { status, price, currency, eventData } = ticket;
  const used = status === 'used';
  const [now] = useState(serverNow);
  const isOver = Date.parse(eventData.endDate) <= now;
  const owed = price > 0 && !used && !isOver && eventData.eventType === 'in-person';
  return (
    <article className={styles.ticket} data-status={status}>
      <TicketPicture className={styles.picture} />
      <div className={styles.details}>
        <TicketDetails ticket={ticket} />
      </div>
      <div className={styles.stub}>
        <TicketCode ticket={ticket} savedImage={savedImage} />
        <p className={styles.terms}>
          <Badge tone={used ? 'danger' : 'success'}>{used ? t('Used') : t('Unused')}</Badge>
          <span>
            {owed
              ? t('Pay {price} at the door', { price: formatPrice(price, currency) })
              : formatPrice(price, currency)}
            {isOver && ` · ${t('This event has ended')}`}
          </span>
        </p>
        {/* Below the code, which must not move under a camera when a fill arrives late. */}
        <div className={styles.actions}>
          {!isSavedCopy && <Slot name="ticket-card" props={{ ticket }} />}
          {canCancel && !isSavedCopy && !used && !isOver && <CancelTicket ticket={ticket} />}
        </div>
      </div>
    </article>
  );
}

export function TicketCardSkeleton(): ReactNode {
  return <Skeleton className={styles.skeleton} />;
}
