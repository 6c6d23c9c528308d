import { readFailure } from '@foyer-club/shared';
import { readTicketText } from '@foyer-club/shared/rules';
import { useRef } from 'react';
import type { Outcome } from './outcome';
import { useSendScan } from './send-scan';

const NOT_A_TICKET: Outcome = {
  verdict: 'notATicket',
  message: 'Error processing scan data: this code is not a ticket.',
};

/** Checks a text in at an event's door, wherever the text came from. The promise never rejects. */
export function useCheckText(): (text: string, eventId: string) => Promise<Outcome> {
  const sendScan = useSendScan();
  // An unanswered scan may have admitted its ticket, so the next try must be the same scan.
  const unansweredIds = useRef(new Map<string, string>());

  return async (text, eventId) => {
    const ticket = readTicketText(text);
    if (!ticket) return NOT_A_TICKET;

    const key = `${eventId} ${ticket.code}`;
    const scanId = unansweredIds.current.get(key) ?? crypto.randomUUID();
    unansweredIds.current.set(key, scanId);
    try {
      const reply = await sendScan({ qrId: text, eventId, scanId });
      unansweredIds.current.delete(key);
      return reply;
    } catch (error) {
      const { message } = readFailure(error, 'the server did not answer.');
      return { verdict: 'unanswered', message: `Error scanning the ticket: ${message}` };
    }
  };
}
