import { Badge, Skeleton, type Ticket } from '@foyer-club/shared';
import { formatPrice } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './ticket-card.module.css';
import { TicketDetails } from './ticket-details';
import { TicketPicture } from './ticket-picture';

export function TicketCard({ ticket }: { ticket: Ticket }): ReactNode {
  const { status, price, currency, eventData } = ticket;
  const used = status === 'used';
  const owed = price > 0 && !used && eventData.eventType === 'in-person';
  return (
    <article className={styles.ticket} data-status={status}>
      <TicketPicture className={styles.picture} />
      <div className={styles.details}>
        <TicketDetails ticket={ticket} />
      </div>
      <div className={styles.stub}>
        <img
          src={`/uploads/qrcodes/${ticket.qrCode}`}
          alt={`QR code for ${eventData.title}`}
          className={styles.code}
        />
        <p className={styles.terms}>
          <Badge tone={used ? 'danger' : 'success'}>{used ? 'Used' : 'Unused'}</Badge>
          <span>
            {owed
              ? `Pay ${formatPrice(price, currency)} at the door`
              : formatPrice(price, currency)}
          </span>
        </p>
      </div>
    </article>
  );
}

export function TicketCardSkeleton(): ReactNode {
  return <Skeleton className={styles.skeleton} />;
}
