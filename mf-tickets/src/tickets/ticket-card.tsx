import { Badge, Skeleton, Slot, type Ticket } from '@foyer-club/shared';
import { serverNow } from '@foyer-club/shared/internal';
import { formatPrice, t } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { TicketGuests } from '../guests/ticket-guests';
import type { SavedTicket } from '../saved/saved-copy';
import { TicketSessions } from '../sessions/ticket-sessions';
import { Admission } from './admission';
import { CancelTicket } from './cancel-ticket';
import styles from './ticket-card.module.css';
import { TicketCode } from './ticket-code';
import { TicketDetails } from './ticket-details';
import { TicketPicture } from './ticket-picture';

interface TicketCardProps {
  ticket: Ticket;
  /** The device's copy. It leaves out changes and what other modules add, which need the network. */
  saved?: SavedTicket;
  /** False where the reader may not be the holder. */
  canCancel?: boolean;
}

export function TicketCard({ ticket, saved, canCancel = true }: TicketCardProps): ReactNode {
  const { status, price, currency, eventData } = ticket;
  const used = status === 'used';
  const [now] = useState(serverNow);
  const isOver = Date.parse(eventData.endDate) <= now;
  const canChange = canCancel && !saved && !isOver;
  // Money is collected once, at the first admission.
  const unpaid = [ticket, ...(ticket.guests ?? [])].filter(
    (one) => one.status !== 'used' && !one.usedAt,
  );
  const due = unpaid.reduce((sum, one) => sum + one.price, 0);
  const owed = due > 0 && !isOver && eventData.eventType === 'in-person';
  const isUntouched = unpaid.length > (ticket.guests?.length ?? 0);
  const code = <TicketCode ticket={ticket} title={eventData.title} savedImage={saved?.image} />;
  return (
    <article className={styles.ticket} data-status={status}>
      <TicketPicture className={styles.picture} />
      <div className={styles.details}>
        <TicketDetails ticket={ticket} now={now} />
      </div>
      <div className={styles.stub}>
        {saved ? (
          code
        ) : (
          <Admission ticket={ticket} now={now}>
            {code}
          </Admission>
        )}
        <p className={styles.terms}>
          <Badge tone={used ? 'danger' : 'success'}>{used ? t('Used') : t('Unused')}</Badge>
          <span>
            {owed
              ? t('Pay {price} at the door', { price: formatPrice(due, currency) })
              : formatPrice(price, currency)}
            {isOver && ` · ${t('This event has ended')}`}
          </span>
        </p>
        <TicketSessions ticket={ticket} now={now} />
        <TicketGuests ticket={ticket} savedImages={saved?.guestImages} canChange={canChange} />
        {/* Below the code, which must not move under a camera when a fill arrives late. */}
        <div className={styles.actions}>
          {!saved && <Slot name="ticket-card" props={{ ticket }} />}
          {canChange && isUntouched && <CancelTicket ticket={ticket} />}
        </div>
      </div>
    </article>
  );
}

export function TicketCardSkeleton(): ReactNode {
  return <Skeleton className={styles.skeleton} />;
}
