import { readFailure, toast, type ClubEvent, type Ticket } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t, type Answers } from '@foyer-club/shared/rules';
import { useRef, useState } from 'react';
import { useTicketsJoinWaitlistMutation } from '../waitlist/waitlist-api';
import { useRegisterMutation } from './registration-api';

export const requestFailed = (): string => t('Registration failed. Please try again.');

export interface SeatRequest {
  /** Registers, or joins the line of a full event. It rejects when that fails. */
  send: (answers?: Answers) => Promise<void>;
  isSending: boolean;
  hasJoinedLine: boolean;
  newTicket?: Ticket;
  /** Why the last request failed. */
  failure?: string;
}

export function useSeatRequest(event: ClubEvent): SeatRequest {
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
        await joinLine({ event, answers }).unwrap();
      } else toast.success((await register({ event, user, answers }).unwrap()).message);
    } catch (error) {
      setFailure(readFailure(error, requestFailed()).message);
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
  };
}
