import { ClosedNotice, Notice, Skeleton, type ClubEvent } from '@foyer-club/shared';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { asksAnything, outcomeOf, shownTypes } from './order';
import { SeatButtons } from './seat-buttons';
import type { SeatRequest } from './use-seat-request';

// An event that asks nothing does not pay for the form libraries.
const OrderForm = lazy(() => import('../order-form/order-form'));

export interface SeatOfferProps {
  event: ClubEvent;
  request: SeatRequest;
  busy: boolean;
  /** Somebody whom the hosts turned down cannot apply again. */
  wasDeclined: boolean;
}

/** The way to a seat, a place in line or an application, for somebody who has none. */
export function SeatOffer({ event, request, busy, wasDeclined }: SeatOfferProps): ReactNode {
  const { registrationState: state, questions, ticketTypes } = event;
  // A form stays once it is shown, so that what was typed outlives any change to the event.
  const [hasForm, setHasForm] = useState(false);
  const isAnythingOffered =
    (event.takesCode && state !== 'ended') ||
    [undefined, ...shownTypes(event)].some((type) => outcomeOf(event, type));
  if (!hasForm && asksAnything(event) && isAnythingOffered) setHasForm(true);

  if (hasForm) {
    const rows = questions.length + ticketTypes.length - 1;
    return (
      <>
        <ClosedNotice event={event} />
        <Suspense fallback={<Skeleton height={`${Math.max(rows, 0) * 5.5 + 3}rem`} />}>
          <OrderForm {...{ event, request, busy, wasDeclined }} />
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
