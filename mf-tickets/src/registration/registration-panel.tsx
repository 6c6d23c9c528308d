import { Button, Notice, useCheckTicketStatusQuery, type ClubEvent } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useSaveTickets } from '../saved/use-save-tickets';
import { PlaceInLine } from '../waitlist/place-in-line';
import { HolderActions } from './holder-actions';
import { SeatOffer } from './seat-offer';
import { useSeatRequest } from './use-seat-request';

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

  const position = status.currentData?.waitlistPosition;
  if (position && !event.waitlistClosed) {
    return <PlaceInLine event={event} position={position} />;
  }

  const isChecking =
    (!status.currentData && !status.isError) || (request.hasJoinedLine && status.isFetching);
  return (
    <>
      {position && (
        <Notice tone="warning">{t('The waitlist closed before a seat came free for you.')}</Notice>
      )}
      <SeatOffer event={event} request={request} busy={request.isSending || isChecking} />
      {status.isError && (
        <>
          <Notice tone="danger">{t('Failed to check ticket status')}</Notice>
          <Button variant="secondary" onClick={() => void status.refetch()}>
            {t('Check again')}
          </Button>
        </>
      )}
    </>
  );
}
