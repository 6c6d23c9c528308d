import {
  readFailure,
  toast,
  useSearchParams,
  type ClubEvent,
  type Ticket,
} from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t, type Answers } from '@foyer-club/shared/rules';
import { useRef, useState } from 'react';
import { useTicketsJoinWaitlistMutation } from '../waitlist/waitlist-api';
import { useRegisterMutation } from './registration-api';
import { viaOf } from './via';

export const requestFailed = (): string => t('Registration failed. Please try again.');

const unanswered = (): string =>
  t('No answer came, so you may be in all the same. Check your connection, and press again.');

export interface SeatRequest {
  /** Registers, or joins the line of a full event. It rejects when that fails. */
  send: (answers?: Answers) => Promise<void>;
  isSending: boolean;
  hasJoinedLine: boolean;
  newTicket?: Ticket;
  /** Why the last request failed. */
  failure?: string;
  /** Forgets the new ticket. */
  forget: () => void;
  /** On the event's own page, which stays and shows the ticket. */
  inPlace: boolean;
}

export function useSeatRequest(event: ClubEvent, { inPlace = false } = {}): SeatRequest {
  const via = viaOf(useSearchParams()[0]);
  const user = useUser();
  const [register, registration] = useRegisterMutation();
  const [joinLine, joining] = useTicketsJoinWaitlistMutation();
  const [failure, setFailure] = useState<string>();
  // A second click can land before the button is drawn as busy.
  const sending = useRef(false);

  async function send(answers?: Answers): Promise<void> {
    if (sending.current) return;
    sending.current = true;
    setFailure(undefined);
    try {
      if (event.registrationState === 'full') {
        await joinLine({ event, answers, via }).unwrap();
      } else {
        const { message } = await register({ event, user, answers, via }).unwrap();
        if (!inPlace) toast.success(message);
      }
    } catch (error) {
      setFailure(readFailure(error, inPlace ? unanswered() : requestFailed()).message);
      throw error;
    } finally {
      sending.current = false;
    }
  }

  return {
    send,
    isSending: registration.isLoading || joining.isLoading,
    hasJoinedLine: joining.isSuccess,
    newTicket: registration.data?.data,
    failure,
    forget: registration.reset,
    inPlace,
  };
}
