import { useUser } from '@foyer-club/shared/internal';
import { readTicketText } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { useEffect, useRef } from 'react';
import type { Door } from '../list/use-door';
import { checkIn } from './check-in';
import { useScannerScanTicketMutation, type Subject } from './door-calls';
import { newId } from './new-id';
import type { Outcome } from './outcome';

const notATicket = (): Outcome => ({
  verdict: 'notATicket',
  message: t('Error processing scan data: this code is not a ticket.'),
});

export interface Checked {
  outcome: Outcome;
  /** Absent for a text that is no ticket's. */
  scanId?: string;
}

/** Checks a text or a listed ticket in, wherever it came from. The promise never rejects. */
export function useCheckIn(door: Door): (subject: Subject) => Promise<Checked> {
  const { name } = useUser();
  const [post] = useScannerScanTicketMutation({ selectFromResult: () => ({}) });
  // An unanswered scan may have admitted its ticket, so the next try must be the same scan.
  const unansweredIds = useRef(new Map<string, string>());
  const isOpen = useRef(false);

  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  // An undone scan admits nobody, however often it is sent.
  useEffect(() => {
    for (const [key, scanId] of unansweredIds.current)
      if (door.acts.some((act) => act.kind === 'undo' && act.scanId === scanId))
        unansweredIds.current.delete(key);
  }, [door.acts]);

  return async (subject) => {
    const named = 'qrId' in subject ? readTicketText(subject.qrId)?.code : subject.ticketId;
    if (!named) return { outcome: notATicket() };

    const key = `${door.eventId} ${door.session.id ?? ''} ${named}`;
    const scanId = unansweredIds.current.get(key) ?? newId();
    const outcome = await checkIn(
      { ...subject, eventId: door.eventId, scanId },
      {
        ...door,
        volunteer: name,
        send: (scan) => post(scan).unwrap(),
        isOpen: () => isOpen.current,
      },
    );
    if (outcome.verdict === 'unanswered') unansweredIds.current.set(key, scanId);
    else unansweredIds.current.delete(key);
    return { outcome, scanId };
  };
}
