import {
  readFailure,
  toast,
  useSearchParams,
  type ClubEvent,
  type Ticket,
} from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { readVia } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { useRef, useState } from 'react';
import { useTicketsJoinWaitlistMutation } from '../waitlist/waitlist-api';
import { outcomeOf, type Order } from './order';
import { useRegisterMutation } from './registration-api';

export const requestFailed = (): string => t('Registration failed. Please try again.');

const unanswered = (): string =>
  t('No answer came, so you may be in all the same. Check your connection, and press again.');

export interface SeatRequest {
  /** Registers, applies, or joins the line for what is full. It rejects when that fails. */
  send: (order?: Order) => Promise<void>;
  isSending: boolean;
  /** A place in line or an application was granted, which only the person's status shows. */
  isWaiting: boolean;
  newTicket?: Ticket;
  /** Why the last request failed. */
  failure?: string;
  /** Forgets the new ticket. */
  forget: () => void;
  /** On the event's own page, which stays and shows the ticket. */
  inPlace: boolean;
}

export function useSeatRequest(event: ClubEvent, { inPlace = false } = {}): SeatRequest {
  const via = readVia(useSearchParams()[0].get('via'));
  const user = useUser();
  const [register, registration] = useRegisterMutation();
  const [joinLine, joining] = useTicketsJoinWaitlistMutation();
  const [failure, setFailure] = useState<string>();
  // A second click can land before the button is drawn as busy.
  const sending = useRef(false);

  async function send(order: Order = {}): Promise<void> {
    if (sending.current) return;
    sending.current = true;
    setFailure(undefined);
    try {
      if (outcomeOf(event, order.type) === 'place') {
        await joinLine({ ...order, event, via }).unwrap();
      } else {
        const { message } = await register({ ...order, event, user, via }).unwrap();
        if (!inPlace) toast.success(message);
      }
    } catch (error) {
      setFailure(readFailure(error, inPlace ? unanswered() : requestFailed()).message);
      throw error;
    } finally {
      sending.current = false;
    }
  }

  const reply = registration.data;
  const newTicket = reply && 'data' in reply ? reply.data : undefined;
  return {
    send,
    isSending: registration.isLoading || joining.isLoading,
    isWaiting: joining.isSuccess || (registration.isSuccess && !newTicket),
    newTicket,
    failure,
    forget: registration.reset,
    inPlace,
  };
}
