import { Button, Notice, type ClubEvent, type TicketStatusReply } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { ApplicationStanding } from '../applications/application-standing';
import { PlaceInLine } from '../waitlist/place-in-line';
import { shownTypes } from './order';
import { SeatOffer } from './seat-offer';
import type { SeatRequest } from './use-seat-request';

interface WithoutTicketProps {
  event: ClubEvent;
  status: {
    currentData?: TicketStatusReply;
    isError: boolean;
    isFetching: boolean;
    refetch: () => unknown;
  };
  request: SeatRequest;
}

/** Somebody's place in line or application, or else their way to a seat. */
export function WithoutTicket({ event, status, request }: WithoutTicketProps): ReactNode {
  const position = status.currentData?.waitlistPosition;
  if (position && !event.waitlistClosed) {
    return <PlaceInLine event={event} position={position} />;
  }

  const application = status.currentData?.application;
  const standing = application && <ApplicationStanding event={event} application={application} />;
  const hasOtherWay = event.takesCode || shownTypes(event).some((type) => !type.needsApproval);
  if (application && (application.status === 'pending' || !hasOtherWay)) return standing;

  const isChecking =
    (!status.currentData && !status.isError) || (request.isWaiting && status.isFetching);
  return (
    <>
      {standing}
      {position && (
        <Notice tone="warning">{t('The waitlist closed before a seat came free for you.')}</Notice>
      )}
      <SeatOffer
        event={event}
        request={request}
        wasDeclined={Boolean(application)}
        busy={request.isSending || isChecking}
      />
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
