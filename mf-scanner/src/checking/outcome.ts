import type { ScanReply } from '@foyer-club/shared';

/** A verdict on a ticket, from the server or from the door list. */
export type TicketOutcome = Omit<ScanReply, 'scanId' | 'amountPaid'> & {
  /** The phone decided by itself, and the scan waits to be sent. */
  isOffline?: boolean;
  /** What was collected at an earlier admission, in `currency`. */
  amountPaid?: number;
  /** On `notFound`, only when the list is stale: its age. A newer ticket would not be on it. */
  listAgeMs?: number;
};

/**
 * What came of checking a text: a verdict on a ticket, or the reason that there is none.
 * `unanswered` means that neither the server nor this phone could record the scan.
 * `undone` means that a scan was sent again, and its check-in had been undone in between.
 */
export type Outcome =
  TicketOutcome | { verdict: 'notATicket' | 'unanswered' | 'undone'; message: string };

export const asksForMoney = (outcome: Outcome): boolean =>
  outcome.verdict === 'admitted' && !!outcome.amountToCollect;

/** Whether the server itself has just judged a ticket, and so can be reached. */
export const isFromServer = (outcome: Outcome): outcome is TicketOutcome =>
  ['admitted', 'alreadyUsed', 'notFound', 'wrongEvent'].includes(outcome.verdict) &&
  !('isOffline' in outcome && outcome.isOffline);
