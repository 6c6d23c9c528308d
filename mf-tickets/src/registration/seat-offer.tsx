import { ClosedNotice, Notice, Skeleton, type ClubEvent } from '@foyer-club/shared';
import { lazy, Suspense, type ReactNode } from 'react';
import { SeatButtons } from './seat-buttons';
import type { SeatRequest } from './use-seat-request';

// An event without questions does not pay for the form libraries.
const AnswersForm = lazy(() => import('./answers-form'));

interface SeatOfferProps {
  event: ClubEvent;
  request: SeatRequest;
  busy: boolean;
}

/** The way to a seat or a place in line, for somebody who has neither. */
export function SeatOffer({ event, request, busy }: SeatOfferProps): ReactNode {
  const { registrationState: state, questions } = event;
  // One form serves both states, so its answers outlive the last seat.
  if (questions.length > 0 && (state === 'open' || (state === 'full' && !event.waitlistClosed))) {
    return (
      <>
        <ClosedNotice event={event} />
        <Suspense fallback={<Skeleton height={`${questions.length * 5.5 + 3}rem`} />}>
          <AnswersForm questions={questions} onSubmit={request.send}>
            <SeatButtons event={event} busy={busy} inPlace={request.inPlace} />
          </AnswersForm>
        </Suspense>
      </>
    );
  }
  return (
    <>
      {request.failure ? (
        <Notice tone="danger">{request.failure}</Notice>
      ) : (
        (!busy || state === 'notYet') && <ClosedNotice event={event} />
      )}
      <SeatButtons
        event={event}
        busy={busy}
        inPlace={request.inPlace}
        onClick={() => void request.send().catch(() => undefined)}
      />
    </>
  );
}
