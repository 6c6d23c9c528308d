import { Notice, useCheckTicketStatusQuery, type SlotProps } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { formatPrice, t } from '@foyer-club/shared/rules';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { asksAnything } from '../registration/order';
import { WithoutTicket } from '../registration/without-ticket';
import { useSeatRequest } from '../registration/use-seat-request';
import { HeldTicket } from './held-ticket';
import styles from './join.module.css';
import { reveal } from './reveal';

type JoinPanelProps = SlotProps['event-join'] & {
  /** Offered once the person has a ticket, a place in line or an application. */
  afterwards: ReactNode;
};
type Wish = NonNullable<JoinPanelProps['wish']>;

const GRANTED_WHILE = { seat: 'open', place: 'full', logIn: undefined };

/** Where a signed-in person stands. A wish is carried out with no further tap, if its terms still hold. */
export function JoinPanel({ event, wish, onTaken, afterwards }: JoinPanelProps): ReactNode {
  const user = useUser();
  // The page has asked already, and the opening minute can do without a second call.
  const status = useCheckTicketStatusQuery(
    { userId: user.id, eventId: event.id },
    { refetchOnMountOrArgChange: false },
  );
  const request = useSeatRequest(event, { inPlace: true });
  const [taken, setTaken] = useState<Wish>();

  const isPurchased = status.currentData?.isPurchased;
  const holds = Boolean(isPurchased || request.newTicket);
  const waits = Boolean(status.currentData?.waitlistPosition ?? status.currentData?.application);
  const isShutOut = Boolean(user.isGuest) && event.audience !== 'anyone';
  const isKnown = Boolean(status.currentData) || status.isError;
  if (wish && isKnown && wish !== taken) setTaken(wish);

  const carryOut = useEffectEvent(({ wants, price }: Wish) => {
    onTaken();
    const isAsSeen = GRANTED_WHILE[wants] === event.registrationState && event.price <= price;
    if (isAsSeen && !holds && !waits && !isShutOut && !asksAnything(event))
      request.send().catch(() => undefined);
  });
  useEffect(() => {
    if (taken) carryOut(taken);
  }, [taken]);

  // A ticket that is cancelled is no longer the new one.
  const forgetTicket = useEffectEvent(request.forget);
  useEffect(() => (isPurchased ? () => forgetTicket() : undefined), [isPurchased]);

  // What somebody did not ask for just now must not move the page.
  const step = { ref: taken && reveal, tabIndex: -1, className: styles.join };
  if (holds) {
    return (
      <div key="ticket" {...step} data-replaces-invitation data-shows-ticket>
        <HeldTicket event={event} newTicket={request.newTicket} onGone={status.refetch} />
        {afterwards}
      </div>
    );
  }

  const isAsking = wish ?? taken;
  if (!waits && (!isAsking || isAsking.wants === 'logIn')) {
    return (
      taken &&
      event.registrationState === 'notYet' && (
        <Notice tone="success">
          {t('You are logged in. When registration opens, Join appears here by itself.')}
        </Notice>
      )
    );
  }
  return (
    <div key="offer" {...step} data-replaces-invitation>
      {taken && event.price > taken.price && !request.failure && !waits && (
        <Notice tone="warning">
          {t('The price has gone up to {price} since you began.', {
            price: formatPrice(event.price, event.currency),
          })}
        </Notice>
      )}
      {isShutOut && !waits ? (
        <Notice tone="warning">
          {t('This event is for students, and you are logged in as a guest.')}
        </Notice>
      ) : (
        <WithoutTicket event={event} status={status} request={request} />
      )}
      {waits && afterwards}
    </div>
  );
}
