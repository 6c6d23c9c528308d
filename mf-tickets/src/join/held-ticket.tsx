import { ErrorState, Notice, skipToken, type ClubEvent, type Ticket } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { RememberTickets } from '../saved/remember-tickets';
import { useSaveTickets } from '../saved/use-save-tickets';
import { LiveTicketCard } from '../tickets/live-ticket-card';
import { TicketCardSkeleton } from '../tickets/ticket-card';
import { useTicketsForEventQuery } from '../tickets/tickets-api';
import styles from './join.module.css';

interface HeldTicketProps {
  event: ClubEvent;
  /** The reply to a registration on this page, which saves asking for it. */
  newTicket: Ticket | undefined;
  /** Called when somebody cancels it elsewhere. */
  onGone: () => unknown;
}

export function HeldTicket({ event, newTicket, onGone }: HeldTicketProps): ReactNode {
  const { id: userId } = useUser();
  const held = useTicketsForEventQuery(newTicket ? skipToken : { userId, eventId: event.id });
  useSaveTickets();
  const ticket = newTicket ?? held.currentData;
  const lacksLink = ticket?.eventData.eventType === 'online' && !ticket.eventData.meetingLink;

  return (
    <>
      <Notice tone="success">
        <strong>{t('You are registered')}</strong>
        {newTicket && <p>{t('We are mailing you a copy.')}</p>}
        {lacksLink && <p>{t('The club has not added the meeting link yet.')}</p>}
      </Notice>
      {!ticket && held.isError ? (
        <ErrorState message={t('Your ticket could not be loaded.')} onRetry={held.refetch} />
      ) : (
        <div className={styles.ticket}>
          {ticket ? (
            <LiveTicketCard ticket={ticket} isNew={Boolean(newTicket)} onGone={onGone} />
          ) : (
            <TicketCardSkeleton />
          )}
        </div>
      )}
      {event.eventType === 'in-person' && <RememberTickets />}
    </>
  );
}
