import { useCheckTicketStatusQuery, type ClubEvent } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import type { ReactNode } from 'react';
import { useSaveTickets } from '../saved/use-save-tickets';
import { HolderActions } from './holder-actions';
import { useSeatRequest } from './use-seat-request';
import { WithoutTicket } from './without-ticket';

/** Registers the signed-in person for an event, or says where they stand. */
export function RegistrationPanel({ event }: { event: ClubEvent }): ReactNode {
  const status = useCheckTicketStatusQuery({ userId: useUser().id, eventId: event.id });
  const request = useSeatRequest(event);
  useSaveTickets();

  const { newTicket } = request;
  if (newTicket || status.currentData?.isPurchased) {
    return (
      <HolderActions
        online={event.eventType === 'online'}
        meetingLink={newTicket?.eventData.meetingLink ?? status.currentData?.meetingLink}
        justRegistered={newTicket !== undefined}
      />
    );
  }

  return <WithoutTicket event={event} status={status} request={request} />;
}
